import { execFileSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { chromium } from '@playwright/test'
import { ROOT } from './driver'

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
  const run = (command: string, ...args: string[]) =>
    execFileSync(command, args, {
      stdio: ['ignore', 2, 2],
      env: { ...env, DEBIAN_FRONTEND: 'noninteractive' },
    })
  if (
    process.getuid?.() === 0 &&
    existsSync('/etc/dpkg/origins/debian') &&
    !existsSync('/etc/dpkg/origins/ubuntu')
  ) {
    console.error("No Chromium, Chrome or Edge was found. Installing Debian's chromium…")
    run('apt-get', 'update')
    run(
      'apt-get',
      'install',
      '-y',
      '--no-install-recommends',
      'chromium',
      'fonts-noto-cjk',
      'fonts-noto-color-emoji',
    )
  } else {
    console.error("No Chromium, Chrome or Edge was found. Installing Playwright's Chromium…")
    run(process.execPath, join(ROOT, 'node_modules/@playwright/test/cli.js'), 'install', 'chromium')
  }
}

/** The browser to test on, installed first if there is none. */
export function findBrowser(): string {
  if (!env.CREWBOOK_BROWSER && !installed()) install()
  const path = env.CREWBOOK_BROWSER || installed()
  if (!path) throw new Error('No browser to test on. Set CREWBOOK_BROWSER to Chromium, Chrome or Edge.')
  return path
}
