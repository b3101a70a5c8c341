import { once } from 'node:events'
import { createServer } from 'node:http'
import { buffer } from 'node:stream/consumers'
import { decode, encode } from './codec.js'
import { allows, state } from './model.js'
import { sessionOf } from './session.js'

async function invoke([channel, ...args], partition) {
  const event = {
    sender: state.windows.find((window) => window.partition === partition)?.webContents,
    senderFrame: { url: `${state.origin}/`, parent: null },
  }
  return new Response(encode(await state.handlers.get(channel)(event, ...args)))
}

/** As in Electron on a Mac, the menu gets the keys that neither the page nor the window's listener consumed. */
function press({ keys, input }, partition) {
  const { webContents } = state.windows.find((window) => window.partition === partition)
  if (!allows(webContents, 'before-input-event', {}, input)) return new Response()
  const items = state.menu.items.flatMap((menu) => menu.submenu?.items ?? [])
  items.find((item) => item.accelerator === keys)?.click?.()
  return new Response()
}

async function answer(request) {
  const partition = request.headers['x-partition']
  if (request.url === '/@ipc') return invoke(decode(await buffer(request)), partition)
  if (request.url.startsWith('/@key?'))
    return press(JSON.parse(decodeURIComponent(request.url.slice('/@key?'.length))), partition)
  // Chromium asks for an icon; Electron does not.
  if (request.url === '/favicon.ico') return new Response()
  const url = state.origin + request.url
  const { filterRequest, serveScheme } = sessionOf(partition).set
  const { cancel } = await new Promise((resolve) => filterRequest({ url }, resolve))
  return cancel ? new Response(null, { status: 403 }) : serveScheme(new Request(url))
}

/** Chromium knows no custom scheme, so a loopback port carries it, and the page's IPC with it. */
export async function listen() {
  const server = createServer(async (request, response) => {
    const reply = await answer(request)
    response.writeHead(reply.status, Object.fromEntries(reply.headers))
    response.end(Buffer.from(await reply.arrayBuffer()))
  })
  server.keepAliveTimeout = 0
  await once(server.listen(0, '127.0.0.1'), 'listening')
  return server.address().port
}
