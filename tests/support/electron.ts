import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { join } from 'node:path'
import { _electron } from '@playwright/test'
import { electronArguments } from '../../electron/launcher/runtime.js'
import { killTree, ROOT, VIEWPORT, type Driver, type Launch } from './driver'

export async function launchElectron(
  executablePath: string,
  { root, files, env, prepare }: Launch,
): Promise<Driver> {
  const args = ['-r', join(ROOT, 'tests/support/holdReady.cjs'), ...electronArguments(files, root)]
  const running = await _electron.launch({ executablePath, args, env })
  const child = running.process()
  const ended = once(child, 'exit')
  const evaluate: Driver['evaluate'] = (work, argument) => running.evaluate(work, argument) as any
  await prepare(running.context(), evaluate)
  await evaluate(() => (globalThis as any).releaseApp())
  const page = await running.firstWindow()
  await page.setViewportSize(VIEWPORT)
  await page.waitForLoadState()

  return {
    page: () => page,
    pages: () => running.windows(),
    evaluate,
    ended,
    async kill() {
      if (child.exitCode !== null || child.signalCode !== null) return
      // On Windows the child is a shell around Electron.
      killTree(process.platform === 'win32' ? await evaluate(() => process.pid) : child.pid!)
      await ended
    },
    async launchAgain(more) {
      await once(spawn(executablePath, electronArguments(more, root), { env, stdio: 'ignore' }), 'exit')
    },
  }
}
