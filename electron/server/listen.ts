import { once } from 'node:events'
import { createServer, type IncomingMessage, type Server } from 'node:http'
import type { AddressInfo } from 'node:net'
import { serveBundle } from '../files/bundle'
import { answerBackups, withMark } from './backup-routes'

const LOOPBACK = '127.0.0.1'

async function answer(request: IncomingMessage, folder: string): Promise<Response> {
  const port = request.socket.localPort
  const own = `http://${LOOPBACK}:${port}`
  const { host, origin = own } = request.headers
  // One address only, or the GM would find a second, empty database under the other.
  if (host === `localhost:${port}` && request.method === 'GET') return Response.redirect(`${own}/`)
  // The host check stops a site whose name has been pointed at this computer.
  if (`http://${host}` !== own || origin !== own) return new Response('Forbidden', { status: 403 })
  const url = new URL(own + request.url)
  // A browser names the origin of every POST, so no other site can reach the backups unseen.
  if (request.method === 'POST' && request.headers.origin) return answerBackups(request, url)
  if (request.method !== 'GET' && request.method !== 'HEAD') return new Response('Forbidden', { status: 403 })
  const file = await serveBundle(folder, url.pathname)
  return file.headers.get('Content-Type')?.startsWith('text/html') ? withMark(file) : file
}

/** Serves the built page in `folder` to browsers on this computer alone. */
export async function listen(folder: string, port: number): Promise<{ url: string; server: Server }> {
  const server = createServer(async (request, response) => {
    const reply = await answer(request, folder).catch(() => new Response('Bad request', { status: 400 }))
    response.writeHead(reply.status, Object.fromEntries(reply.headers))
    response.end(Buffer.from(await reply.arrayBuffer()))
  })
  await once(server.listen(port, LOOPBACK), 'listening')
  return { url: `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`, server }
}
