import { execFileSync, spawnSync } from 'node:child_process'
import { existsSync } from 'node:fs'

export const run = (command: string, ...args: string[]) =>
  execFileSync(command, args, {
    stdio: ['ignore', 2, 2],
    env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
  })

/** As root on Debian or one of its kin. */
export const canInstallPackages = () => process.getuid?.() === 0 && existsSync('/etc/dpkg/origins/debian')

export function installPackages(...names: string[]) {
  run('apt-get', 'update')
  run('apt-get', 'install', '-y', '--no-install-recommends', ...names)
}

const FONTS = { 龍: 'fonts-noto-cjk', '🚀': 'fonts-noto-color-emoji' }

/** A PDF takes the scripts that our own face lacks from the system's fonts, and a test reads them back. */
export function ensureFonts() {
  if (process.platform !== 'linux') return
  const isDrawn = (sign: string) =>
    spawnSync('fc-list', [`:charset=${sign.codePointAt(0)!.toString(16)}`]).stdout?.length
  const missing = Object.entries(FONTS).flatMap(([sign, name]) => (isDrawn(sign) ? [] : name))
  if (missing.length === 0) return
  console.error(`One test of PDFs needs fonts that were not found: ${missing.join(', ')}.`)
  if (canInstallPackages()) installPackages('fontconfig', ...missing)
}
