import { join } from 'node:path'
import { ensureInstalled, ROOT, runTool, say } from './project.js'
import { ensureRuntime } from './runtime.js'

ensureInstalled()
// Code under change stays away from real campaigns and their backups.
process.env.CREWBOOK_DATA ??= join(ROOT, 'node_modules/.cache/crewbook-dev')

if (ensureRuntime()) {
  runTool('electron-vite/bin/electron-vite.js', 'dev', '--watch')
} else {
  const { createServer, runnerImport } = await import('vite')
  const { module } = await runnerImport(join(ROOT, 'electron.vite.config.ts'))
  const server = await createServer({ ...module.renderer, configFile: false, build: {} })
  await server.listen()
  say('Crewbook reloads as you edit. Its data stays in the browser, with no backups.')
  server.printUrls()
}
