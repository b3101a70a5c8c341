import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type { BrowserContext } from '@playwright/test'
import { test as base, expect } from './app'
import { launchBrowser } from './browser'
import { ROOT } from './driver'

interface Web {
  data: string
  context: BrowserContext
  /** Runs `npm run web`'s script on a free port, and resolves once it has printed its address. */
  serve(...args: string[]): Promise<{ url: string; printed: string; stop(): Promise<unknown> }>
}

/** Crewbook in an ordinary browser. */
export const test = base.extend<{ web: Web }>({
  web: async ({}, use) => {
    const folder = mkdtempSync(join(tmpdir(), 'crewbook-'))
    const data = join(folder, 'data')
    const browser = await launchBrowser(join(folder, 'browser'))
    const errors: Error[] = []
    browser.context.on('weberror', (event) => errors.push(event.error()))
    const stops: (() => Promise<unknown>)[] = []

    async function serve(...args: string[]) {
      const server = spawn(process.execPath, [join(ROOT, 'electron/launcher/start.js'), '--web', ...args], {
        env: { ...process.env, CREWBOOK_DATA: data, CREWBOOK_PORT: '0' },
        stdio: ['ignore', 'pipe', 'inherit'],
      })
      const ended = once(server, 'exit')
      const stop = () => (server.kill(), ended)
      stops.push(stop)
      let printed = ''
      server.stdout.on('data', (text) => (printed += text))
      await expect.poll(() => printed, { timeout: 90_000 }).toContain('Ctrl+C')
      return { url: /http:\S+/.exec(printed)![0], printed, stop }
    }

    await use({ data, context: browser.context, serve })
    await Promise.all([browser.kill(), ...stops.map((stop) => stop())])
    rmSync(folder, { recursive: true, maxRetries: 10 })
    expect(errors).toEqual([])
  },
})
