import { spawnSync } from 'node:child_process'
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'

export const ROOT = fileURLToPath(new URL('../..', import.meta.url))

/** An installed package comes built, with no source. */
const IS_CHECKOUT = existsSync(join(ROOT, 'electron.vite.config.ts'))
const SOURCES = [
  'electron',
  'renderer',
  'shared',
  'resources',
  'docs',
  'electron.vite.config.ts',
  'launch.vite.config.ts',
  'players.vite.config.ts',
  'package-lock.json',
]
const STAMP = join(ROOT, 'out', '.built')

/**
 * Progress goes to stderr, which leaves stdout to a script's own output.
 * @param {string} message
 * @returns {void}
 */
export function say(message) {
  console.error(message)
}

/**
 * Runs an installed tool, and ends this process if it fails.
 * @param {string} script its path in node_modules
 * @param {...string} args
 * @returns {void}
 */
export function runTool(script, ...args) {
  const path = join(ROOT, 'node_modules', script)
  const { status } = spawnSync(process.execPath, [path, ...args], { cwd: ROOT, stdio: 'inherit' })
  if (status !== 0) process.exit(status ?? 1)
}

/** @returns {void} */
export function ensureInstalled() {
  const [major = 0, minor = 0] = process.versions.node.split('.').map(Number)
  if (!(major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19))) {
    say(`Crewbook needs Node 20.19, or 22.12 and later. This is Node ${process.versions.node}.`)
    process.exit(1)
  }
  if (!IS_CHECKOUT) return
  const { devDependencies } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'))
  const has = (/** @type {string} */ name) => existsSync(join(ROOT, 'node_modules', name, 'package.json'))
  if (Object.keys(devDependencies).every(has)) return

  say('Installing dependencies. This happens once, and takes a minute or two…')
  // A global install from git reaches here with npm's global mode still on.
  const flags =
    '--include=dev --global=false --dry-run=false --no-save --ignore-scripts --no-audit --no-fund --loglevel=error'
  if (spawnSync(`npm install ${flags}`, { cwd: ROOT, shell: true, stdio: ['ignore', 2, 2] }).status === 0)
    return
  say('The dependencies could not be installed. Check your connection to the npm registry, and try again.')
  process.exit(1)
}

/**
 * @param {string} path
 * @returns {number} when it, or anything in it, last changed
 */
function lastChange(path) {
  const entry = statSync(path, { throwIfNoEntry: false })
  const inside = entry?.isDirectory() ? readdirSync(path).map((name) => lastChange(join(path, name))) : []
  return Math.max(entry?.mtimeMs ?? 0, ...inside)
}

/** @returns {void} */
export function build() {
  ensureInstalled()
  say('Building Crewbook…')
  runTool('electron-vite/bin/electron-vite.js', 'build', '--logLevel', 'warn')
  writeFileSync(STAMP, '')
}

/** @returns {void} */
export function ensureBuilt() {
  ensureInstalled()
  const builtAt = existsSync(join(ROOT, 'out/renderer/index.html')) ? lastChange(STAMP) : 0
  if (IS_CHECKOUT && SOURCES.some((source) => lastChange(join(ROOT, source)) > builtAt)) build()
}
