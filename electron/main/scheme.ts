import { app, protocol, type Session } from 'electron'
import { serveBundle } from '../files/bundle'
import { built } from './built'

/** IndexedDB is kept per origin: another scheme or host would show an empty database. */
const SCHEME = 'crewbook'

export const PAGE_URL = new URL((!app.isPackaged && process.env.ELECTRON_RENDERER_URL) || `${SCHEME}://app/`)

/** Node gives a custom scheme the origin "null", so the parts are compared. */
export function isOwnUrl(address: string): boolean {
  const url = URL.parse(address)
  return url?.protocol === PAGE_URL.protocol && url.host === PAGE_URL.host
}

export function registerScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, supportFetchAPI: true, codeCache: true } },
  ])
}

/** Each session needs its own handler, and takes only one. */
export function serveScheme(session: Session, folder = built('renderer')): void {
  if (session.protocol.isProtocolHandled(SCHEME)) return
  session.protocol.handle(SCHEME, ({ url }) =>
    isOwnUrl(url) ? serveBundle(folder, new URL(url).pathname) : new Response('Forbidden', { status: 403 }),
  )
}
