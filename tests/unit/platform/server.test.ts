import { mkdirSync, writeFileSync } from 'node:fs'
import { request } from 'node:http'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { expect, onTestFinished, test } from 'vitest'
import { listBackups } from '../../../electron/backups/store'
import { listen } from '../../../electron/server/listen'
import { campaignBytes, useDataFolder } from './support'

async function start() {
  const data = useDataFolder()
  mkdirSync(join(data, 'page'))
  writeFileSync(join(data, 'page/index.html'), '<head></head>')
  writeFileSync(join(data, 'page-notes.txt'), 'private')
  const { url, server } = await listen(join(data, 'page'), 0)
  onTestFinished(() => void server.close())
  const { port, origin } = new URL(url)
  // Always sent to our own server; only the headers vary.
  const send = (path: string, headers = {}, body?: Buffer | string) =>
    new Promise<{ status?: number; body: string; location?: string }>((resolve) => {
      const options = {
        host: '127.0.0.1',
        port,
        path,
        headers,
        agent: false,
        method: body === undefined ? 'GET' : 'POST',
      }
      request(options, async (reply) =>
        resolve({ status: reply.statusCode, location: reply.headers.location, body: await text(reply) }),
      ).end(body)
    })
  return { server, port, origin, send }
}

test('the server listens on loopback, marks the page and keeps the same backups as the desktop', async () => {
  const { server, origin, send } = await start()
  expect(server.address()).toMatchObject({ address: '127.0.0.1' })
  expect((await send('/')).body).toContain('crewbook-backups')
  const bytes = campaignBytes()
  expect((await send('/backups/write?reason=auto', { origin }, bytes)).status).toBe(200)
  const list = await listBackups()
  expect(JSON.parse((await send('/backups/list', { origin }, '')).body)).toEqual(list)
  const read = await send(`/backups/read?file=${encodeURIComponent(list.backups[0].file)}`, { origin }, '')
  expect(read.body).toBe(String(bytes))
})

test('it refuses any other origin or host name', async () => {
  const { port, origin, send } = await start()
  const host = `other.test:${port}`
  for (const headers of [{}, { origin: 'null' }, { origin: `http://${host}` }, { origin, host }])
    expect((await send('/backups/write?reason=auto', headers, campaignBytes())).status).toBe(403)
  expect((await send('/', { host })).status).toBe(403)
  expect((await send('/backups/list')).status).toBe(404)
  expect((await send('/', { host: `localhost:${port}` })).location).toBe(`${origin}/`)
  expect((await listBackups()).backups).toEqual([])
})

test('it refuses a malformed backup, and a path outside the page', async () => {
  const { origin, send } = await start()
  expect((await send('/backups/write?reason=../x', { origin }, campaignBytes())).body).toContain('malformed')
  expect((await send('/backups/write?reason=auto', { origin }, 'junk')).body).toContain(
    'not a whole campaign',
  )
  for (const path of ['/../page-notes.txt', '/..%2fpage-notes.txt', '/..%5cpage-notes.txt', '/%00', '/%'])
    expect([403, 404]).toContain((await send(path)).status)
})
