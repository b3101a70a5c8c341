import { accessSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterEach, expect, test, vi } from 'vitest'
import { ensureRuntime, installedRuntime, sandboxRemedy } from '../../../electron/launcher/runtime.js'
import { useDataFolder } from './support'

vi.mock('node:fs', async (original) => ({ ...(await original<any>()), accessSync: vi.fn() }))
vi.mock('node:os', async (original) => ({
  ...(await original<any>()),
  homedir: () => process.env.CREWBOOK_DATA,
}))
vi.mock('../../../electron/launcher/project.js', () => ({ ROOT: '', say() {} }))
afterEach(() => {
  vi.unstubAllEnvs()
  vi.mocked(accessSync).mockReset()
})

/** A package whose installer downloads nothing. The "runtime" that it writes says whether a proxy was asked for. */
function fakePackage() {
  const home = useDataFolder()
  const [folder, library] = ['electron', '@electron/get'].map((name) => join(home, 'node_modules', name))
  for (const path of [folder, library]) mkdirSync(path, { recursive: true })
  writeFileSync(join(library, 'index.js'), '')
  writeFileSync(join(folder, 'package.json'), '{"version":"45.0.0"}')
  writeFileSync(
    join(folder, 'install.js'),
    `require('@electron/get')
    const fs = require('fs')
    fs.mkdirSync(__dirname + '/dist')
    fs.writeFileSync(__dirname + '/dist/electron', String(process.env.ELECTRON_GET_USE_PROXY))
    fs.writeFileSync(__dirname + '/path.txt', 'electron')`,
  )
  return { home, folder }
}

test('the runtime goes to the user’s own folder when root owns the package', () => {
  const { home, folder } = fakePackage()
  vi.mocked(accessSync).mockImplementation(() => {
    throw new Error('EACCES')
  })
  const runtime = join(home, '.cache/crewbook/electron-45.0.0/dist/electron')
  expect([ensureRuntime(folder), installedRuntime(folder)]).toEqual([runtime, runtime])
  expect(readdirSync(folder)).toEqual(['install.js', 'package.json'])
})

test('the installer is told to use the proxy that the user has set', () => {
  const { folder } = fakePackage()
  vi.stubEnv('HTTPS_PROXY', 'http://proxy.invalid')
  expect(ensureRuntime(folder)).toBe(join(folder, 'dist/electron'))
  expect(readFileSync(join(folder, 'dist/electron'), 'utf8')).toBe('true')
})

test('a remedy is named only where the system blocks the sandbox', () => {
  const setting = join(useDataFolder(), 'setting')
  expect(sandboxRemedy('dist/electron', setting)).toBeUndefined()
  writeFileSync(setting, '0\n')
  expect(sandboxRemedy('dist/electron', setting)).toBeUndefined()
  writeFileSync(setting, '1\n')
  expect(sandboxRemedy('dist/electron', setting)).toContain(`chmod 4755 '${join('dist', 'chrome-sandbox')}'`)
})
