import { readFile } from 'node:fs/promises'
import { extname, join, sep } from 'node:path'
import { CONTENT_POLICY } from './policy'

const TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.json': 'application/json',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.woff2': 'font/woff2',
}

/** Answers with a file of the built page, and never with one outside its `folder`. */
export async function serveBundle(folder: string, pathname: string): Promise<Response> {
  try {
    const path = join(folder, pathname === '/' ? 'index.html' : decodeURIComponent(pathname))
    if (!path.startsWith(join(folder, sep))) return new Response('Forbidden', { status: 403 })
    return new Response(await readFile(path), {
      headers: {
        'Content-Type': TYPES[extname(path)] ?? 'application/octet-stream',
        'Content-Security-Policy': `${CONTENT_POLICY}; frame-ancestors 'none'`,
        'X-Content-Type-Options': 'nosniff',
        // An asset is named after its contents. A browser keeps the compiled code only of a script that it may keep.
        'Cache-Control': pathname.startsWith('/assets/') ? 'max-age=31536000, immutable' : 'no-cache',
      },
    })
  } catch {
    return new Response('Not found', { status: 404 })
  }
}
