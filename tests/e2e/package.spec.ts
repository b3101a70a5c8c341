import { execFileSync } from 'node:child_process'
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join, relative } from 'node:path'
import { expect, test } from '@playwright/test'
import { ROOT } from '../support/driver'

// The libraries with which electron-builder itself packs the archive and sets the fuses.
const fromBuilder = createRequire(createRequire(import.meta.url).resolve('app-builder-lib'))
const asar = fromBuilder('@electron/asar')
const { getCurrentFuseWire, FuseV1Options } = fromBuilder('@electron/fuses')
const { SENTINEL } = fromBuilder('@electron/fuses/dist/constants')

const slashed = (path: string) => path.replaceAll('\\', '/').replace(/^\//, '')

test('the packaged archive holds the app and nothing else, and the fuses are set', async ({}, info) => {
  const runtime = info.outputPath('runtime')
  const output = info.outputPath('dist')
  mkdirSync(runtime, { recursive: true })
  // In place of Electron, a file with only its row of fuses, each the opposite of what we want.
  writeFileSync(join(runtime, 'electron'), `${SENTINEL}\x01\x0810110001`)

  const options = [
    '--linux',
    '--x64',
    '--dir',
    `-c.electronDist=${runtime}`,
    `-c.directories.output=${output}`,
  ]
  execFileSync(process.execPath, ['node_modules/electron-builder/cli.js', ...options], {
    cwd: ROOT,
    encoding: 'utf8',
  })

  const resources = join(output, 'linux-unpacked/resources')
  const archive = join(resources, 'app.asar')
  const packed = asar
    .listPackage(archive)
    .filter((path: string) => !asar.statFile(archive, path.slice(1)).files)
  const built = readdirSync(join(ROOT, 'out'), { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && !['server.js', '.built'].includes(entry.name))
    .map((entry) => slashed(relative(ROOT, join(entry.parentPath, entry.name))))
  expect(packed.map(slashed).sort()).toEqual([...built, 'LICENSE', 'package.json'].sort())
  expect(built).toEqual(
    expect.arrayContaining([
      'out/main/index.js',
      'out/preload/index.cjs',
      'out/renderer/index.html',
      'out/preload/players.cjs',
      'out/renderer/players/page.template',
    ]),
  )
  expect(built.filter((path) => /\.(map|ts|vue)$/.test(path))).toEqual([])
  expect(readdirSync(resources)).not.toContain('app.asar.unpacked')

  // With no node_modules beside it, the main process may import only what Electron provides.
  const imports = built
    .filter((path) => path.startsWith('out/main/'))
    .flatMap((path) => [...readFileSync(join(ROOT, path), 'utf8').matchAll(/^import .*"([^.].*)";$/gm)])
    .map(([, name]) => name)
  expect(imports.filter((name) => !process.getBuiltinModule(name))).toEqual(['electron'])

  const wire = await getCurrentFuseWire(join(output, 'linux-unpacked/crewbook'))
  const isOn = (name: string) => String.fromCharCode(wire[FuseV1Options[name]]) === '1'
  const on = ['OnlyLoadAppFromAsar', 'EnableEmbeddedAsarIntegrityValidation']
  const off = [
    'RunAsNode',
    'EnableNodeOptionsEnvironmentVariable',
    'EnableNodeCliInspectArguments',
    'GrantFileProtocolExtraPrivileges',
  ]
  expect([...on, ...off].filter(isOn)).toEqual(on)
})
