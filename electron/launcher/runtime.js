import { spawnSync } from 'node:child_process'
import { accessSync, constants, cpSync, existsSync, readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { homedir } from 'node:os'
import { delimiter, dirname, join } from 'node:path'
import { ROOT, say } from './project.js'

const PROXY_VARIABLES = ['HTTPS_PROXY', 'https_proxy', 'HTTP_PROXY', 'http_proxy']
const SANDBOX_SETTING = '/proc/sys/kernel/apparmor_restrict_unprivileged_userns'

/** @returns {string | undefined} Found without loading the package, which would start a download. */
function packageFolder() {
  try {
    return dirname(createRequire(import.meta.url).resolve('electron/package.json'))
  } catch {
    return undefined
  }
}

/**
 * Electron downloads into its package's folder, which root owns after `sudo npm install --global`.
 * @param {string} folder the package
 * @returns {string} that folder, or the place for a copy of it that this user can write to
 */
function writableFolder(folder) {
  try {
    accessSync(folder, constants.W_OK)
    return folder
  } catch {
    const { version } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'))
    return join(homedir(), '.cache', 'crewbook', `electron-${version}`)
  }
}

/**
 * @param {string} folder
 * @returns {string | undefined}
 */
function runtimeIn(folder) {
  if (!existsSync(join(folder, 'path.txt'))) return undefined
  const path = join(folder, 'dist', readFileSync(join(folder, 'path.txt'), 'utf8'))
  return existsSync(path) ? path : undefined
}

/** @returns {string | undefined} Electron's executable, if it has been downloaded */
export function installedRuntime(folder = packageFolder()) {
  return folder && (runtimeIn(folder) ?? runtimeIn(writableFolder(folder)))
}

/**
 * It has no time limit, since a download that is cut off starts again from nothing.
 * @param {string} folder the package
 * @returns {void}
 */
function download(folder) {
  const target = writableFolder(folder)
  if (target !== folder) cpSync(folder, target, { recursive: true })
  const env = {
    // The installer ignores a proxy unless it is told to use one.
    ...(PROXY_VARIABLES.some((name) => process.env[name]) && { ELECTRON_GET_USE_PROXY: 'true' }),
    ...process.env,
    // A copy finds its libraries beside the original.
    NODE_PATH: createRequire(join(folder, 'install.js')).resolve.paths('@electron/get')?.join(delimiter),
  }
  // Its progress and its errors both go to stderr.
  spawnSync(process.execPath, [join(target, 'install.js')], { stdio: ['ignore', 2, 2], env })
}

/** @returns {string | undefined} Electron's executable, downloaded first if need be and possible */
export function ensureRuntime(folder = packageFolder()) {
  if (folder && !installedRuntime(folder)) {
    say('Downloading the Electron runtime, about 120 MB. This happens once, and --web does without it…')
    try {
      download(folder)
    } catch (error) {
      say(/** @type {Error} */ (error).message)
    }
  }
  const runtime = installedRuntime(folder)
  if (!runtime) say('The Electron runtime could not be downloaded, so Crewbook will run in your browser.')
  return runtime
}

/**
 * @param {string} runtime Electron's executable
 * @returns {string | undefined} what to do, on a system such as Ubuntu 24.04 that blocks Electron's sandbox
 */
export function sandboxRemedy(runtime, setting = SANDBOX_SETTING) {
  if (!existsSync(setting) || readFileSync(setting, 'utf8').trim() !== '1') return undefined
  const helper = `'${join(dirname(runtime), 'chrome-sandbox').replaceAll("'", "'\\''")}'`
  return `This system blocks Electron's sandbox. Install Crewbook's .deb package, or run this once:
  sudo chown root ${helper} && sudo chmod 4755 ${helper}`
}

/**
 * @param {string[]} files to open
 * @param {string} root the app's folder
 * @returns {string[]}
 */
export function electronArguments(files, root = ROOT) {
  // Chromium will not start as root with its sandbox on.
  return [root, ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []), ...files]
}
