import { EventEmitter } from 'node:events'
import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { ipcMain } from 'electron'
import { describe, expect, test, vi } from 'vitest'
import { serveBundle } from '../../../electron/files/bundle'
import { openGateway } from '../../../electron/main/gateway'
import { serveScheme } from '../../../electron/main/scheme'
import { lockDown } from '../../../electron/main/security'
import { useDataFolder } from './support'

vi.mock('electron', () => ({
  app: { isPackaged: true },
  ipcMain: { handle: vi.fn() },
}))

const lastHandler = (register: any) => register.mock.lastCall.at(-1)

describe('the gateway', () => {
  const page: any = {}
  const frame = { url: 'crewbook://app/#/crews', parent: null }
  const ours = { sender: page, senderFrame: frame }
  const file = { kind: 'csv', name: 'Roster', text: 'a,b' }

  async function send(...message: unknown[]) {
    const saveFile = vi.fn(() => true)
    openGateway(page, { saveFile, openWebLink: saveFile } as any)
    return { ...(await lastHandler(ipcMain.handle)(...message)), calls: saveFile.mock.calls }
  }

  test('passes a good request from our page', async () => {
    expect(await send(ours, 'saveFile', file)).toEqual({ value: true, calls: [[file]] })
    expect((await send(ours, 'openWebLink', 'https://example.org')).calls).toEqual([['https://example.org/']])
  })

  test.each([
    ['another window', { sender: {} }],
    ['a frame that has gone', { senderFrame: null }],
    ['a subframe', { senderFrame: { ...frame, parent: frame } }],
    ['another host', { senderFrame: { ...frame, url: 'crewbook://app.other/' } }],
    ['another scheme', { senderFrame: { ...frame, url: 'file://app/' } }],
  ])('refuses %s', async (_, wrong) => {
    const problem = expect.stringContaining('outside its window')
    expect(await send({ ...ours, ...wrong }, 'saveFile', file)).toEqual({ problem, calls: [] })
  })

  test.each([
    ['saveFile', { ...file, path: 'elsewhere' }],
    ['saveFile', { ...file, kind: 'exe' }],
    ['saveFile', null],
    ['writeBackup', { reason: 'auto', bytes: 'text' }],
    ['openWebLink', 'file:///notes.md'],
    ['openWebLink', 'mailto:gm@example.org'],
    ['openWebLink', 'example.org'],
    ['constructor', undefined],
    [7, file],
  ])('refuses %s with %j', async (channel, payload) => {
    const problem = expect.stringMatching(/malformed|unknown/)
    expect(await send(ours, channel, payload)).toEqual({ problem, calls: [] })
  })
})

test('the scheme serves the bundle under a strict policy, and nothing outside it', async () => {
  const data = useDataFolder()
  mkdirSync(join(data, 'page'))
  writeFileSync(join(data, 'page/index.html'), 'page')
  writeFileSync(join(data, 'page-notes.txt'), 'private')
  const protocol = { handle: vi.fn(), isProtocolHandled: () => false }
  serveScheme({ protocol } as any, join(data, 'page'))
  const get = (url: string): Promise<Response> => lastHandler(protocol.handle)({ url })

  const page = await get('crewbook://app/')
  expect(await page.text()).toBe('page')
  expect(page.headers.get('Content-Security-Policy')).toContain("default-src 'self'")
  expect((await get('crewbook://app/..%2Fpage-notes.txt')).status).toBe(403)
  expect((await get('crewbook://app/../page-notes.txt')).status).toBe(404)
  expect((await get('crewbook://other/index.html')).status).toBe(403)
})

test('a browser may keep the assets, but never the page that names them', async () => {
  const data = useDataFolder()
  mkdirSync(join(data, 'assets'))
  for (const name of ['index.html', 'assets/index-1.js']) writeFileSync(join(data, name), '')
  const keeping = async (path: string) => (await serveBundle(data, path)).headers.get('Cache-Control')

  expect(await keeping('/')).toBe('no-cache')
  expect(await keeping('/assets/index-1.js')).toContain('immutable')
  expect(await keeping('/assets/index-2.js')).toBeNull()
})

test('the window may not reach the network, navigate away or gain a permission', () => {
  const session: any = { webRequest: { onBeforeRequest: vi.fn() }, setSpellCheckerEnabled: vi.fn() }
  Object.assign(session, { setPermissionRequestHandler: vi.fn(), setPermissionCheckHandler: vi.fn() })
  session.setSpellCheckerLanguages = vi.fn()
  const contents: any = Object.assign(new EventEmitter(), { session, setWindowOpenHandler: vi.fn() })
  lockDown(contents)

  const answer = vi.fn()
  const preventDefault = vi.fn()
  for (const url of ['crewbook://app/a.js', 'https://other.test/', 'ws://app/', 'file:///a']) {
    lastHandler(session.webRequest.onBeforeRequest)({ url }, answer)
    contents.emit('will-navigate', { url, preventDefault })
  }
  lastHandler(session.setPermissionRequestHandler)(contents, 'media', answer)
  const blocked = { cancel: true }
  expect(answer.mock.calls.flat()).toEqual([{ cancel: false }, blocked, blocked, blocked, false])
  expect(preventDefault).toHaveBeenCalledTimes(3)
  expect(lastHandler(session.setPermissionCheckHandler)()).toBe(false)
})
