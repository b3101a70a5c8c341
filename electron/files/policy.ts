import { createHash } from 'node:crypto'

/** The page's one inline script. It has Chromium open storage, which takes 15 ms, while the app's script loads. */
export const WAKE_STORAGE = 'indexedDB.databases().catch(() => {})'

/** How a policy names an inline script or style. */
export const hashOf = (text: string): string =>
  `'sha256-${createHash('sha256').update(text).digest('base64')}'`

/** The page may load its own files and nothing else. Components set inline styles. */
export const CONTENT_POLICY = [
  "default-src 'self'",
  `script-src 'self' ${hashOf(WAKE_STORAGE)}`,
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data: blob:",
  "font-src 'self' data:",
  "object-src 'none'",
  "frame-src 'none'",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ')
