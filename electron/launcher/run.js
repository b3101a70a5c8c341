// Runs a TypeScript file with the project's aliases: node run.js [--built] FILE [ARGUMENT...]
import { join } from 'node:path'
import { ensureBuilt, ensureInstalled, ROOT } from './project.js'

if (process.argv[2] === '--built') {
  process.argv.splice(2, 1)
  ensureBuilt()
}
ensureInstalled()
const [entry = ''] = process.argv.splice(2, 1)

const { createServer, createServerModuleRunner, runnerImport } = await import('vite')
const { module } = await runnerImport(join(ROOT, 'aliases.config.ts'))
const server = await createServer({
  root: ROOT,
  configFile: false,
  logLevel: 'silent',
  resolve: { alias: module.alias },
  optimizeDeps: { noDiscovery: true },
  server: { middlewareMode: true, ws: false, watch: null },
})
// Paths on the command line are relative to where the user typed it, not to where npm runs scripts.
process.chdir(process.env.INIT_CWD ?? '.')
await createServerModuleRunner(server.environments.ssr, { hmr: false }).import(join(ROOT, entry))
