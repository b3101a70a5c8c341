import { once } from 'node:events'
import { createServer } from 'node:http'
import { buffer } from 'node:stream/consumers'
import { decode, encode } from './codec.js'
import { state } from './model.js'
import { sessionOf } from './session.js'

async function invoke([channel, ...args]) {
  const event = {
    sender: state.windows.find(({ id }) => id === 1)?.webContents,
    senderFrame: { url: `${state.origin}/`, parent: null },
  }
  return new Response(encode(await state.handlers.get(channel)(event, ...args)))
}

/** As in Electron, the menu gets the keys that the page did not consume. */
function pressAccelerator(keys) {
  const items = state.menu.items.flatMap((menu) => menu.submenu?.items ?? [])
  items.find((item) => item.accelerator === keys)?.click?.()
  return new Response()
}

async function answer(request) {
  if (request.url === '/@ipc') return invoke(decode(await buffer(request)))
  if (request.url === '/@key') return pressAccelerator(String(await buffer(request)))
  // Chromium asks for an icon; Electron does not.
  if (request.url === '/favicon.ico') return new Response()
  const url = state.origin + request.url
  const { filterRequest, serveScheme } = sessionOf(request.headers['x-partition']).set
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
