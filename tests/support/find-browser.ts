import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { chromium } from '@playwright/test'
import { ROOT } from './driver'
import { canInstallPackages, installPackages, run } from './system'

const { env } = process
const COMMANDS = ['chromium', 'google-chrome', 'google-chrome-stable', 'microsoft-edge', 'chromium-browser']
const MAC_APPS = ['Chromium', 'Google Chrome', 'Microsoft Edge']
const WINDOWS_APPS = ['Google/Chrome/Application/chrome.exe', 'Microsoft/Edge/Application/msedge.exe']

function installed() {
  const windowsFolders = [env.PROGRAMFILES, env['PROGRAMFILES(X86)'], env.LOCALAPPDATA]
  return [
    ...COMMANDS.flatMap((name) => (env.PATH ?? '').split(delimiter).map((folder) => join(folder, name))),
    ...MAC_APPS.map((name) => `/Applications/${name}.app/Contents/MacOS/${name}`),
    ...WINDOWS_APPS.flatMap((path) => windowsFolders.flatMap((folder) => (folder ? join(folder, path) : []))),
    chromium.executablePath(),
    // A snap cannot see the temporary folders that the tests use.
  ].find((path) => existsSync(path) && !isSnap(path))
}

const isSnap = (path: string) =>
  path.startsWith('/snap/') || (path.endsWith('-browser') && existsSync('/snap'))

function install() {
  if (canInstallPackages() && !existsSync('/etc/dpkg/origins/ubuntu')) {
    console.error("No Chromium, Chrome or Edge was found. Installing Debian's chromium…")
    installPackages('chromium')
  } else {
    console.error("No Chromium, Chrome or Edge was found. Installing Playwright's Chromium…")
    const libraries = canInstallPackages() ? ['--with-deps'] : []
    run(
      process.execPath,
      join(ROOT, 'node_modules/@playwright/test/cli.js'),
      'install',
      ...libraries,
      'chromium',
    )
  }
}

/** The browser to test on, installed first if there is none. */
export function findBrowser(): string {
  if (!env.CREWBOOK_BROWSER && !installed()) install()
  const path = env.CREWBOOK_BROWSER || installed()
  if (!path) throw new Error('No browser to test on. Set CREWBOOK_BROWSER to Chromium, Chrome or Edge.')
  return path
}
