import { spawnSync } from 'node:child_process'
import { existsSync, readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'
import { ROOT, say } from './project.js'

const DOWNLOAD_PATIENCE_MS = 10 * 60_000

/** @returns {string | undefined} Found without loading the package, which would start a download. */
function packageFolder() {
  try {
    return dirname(createRequire(import.meta.url).resolve('electron/package.json'))
  } catch {
    return undefined
  }
}

/** @returns {string | undefined} Electron's executable, if it has been downloaded */
export function installedRuntime() {
  const folder = packageFolder()
  if (!folder || !existsSync(join(folder, 'path.txt'))) return undefined
  const path = join(folder, 'dist', readFileSync(join(folder, 'path.txt'), 'utf8'))
  return existsSync(path) ? path : undefined
}

/** @returns {string | undefined} Electron's executable, downloaded first if need be and possible */
export function ensureRuntime() {
  const folder = packageFolder()
  if (folder && !installedRuntime()) {
    say('Downloading the Electron runtime, about 120 MB. This happens once…')
    spawnSync(process.execPath, [join(folder, 'install.js')], {
      stdio: ['ignore', 2, 'ignore'],
      timeout: DOWNLOAD_PATIENCE_MS,
    })
  }
  const runtime = installedRuntime()
  if (!runtime) say('The Electron runtime could not be downloaded, so Crewbook will run in your browser.')
  return runtime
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
