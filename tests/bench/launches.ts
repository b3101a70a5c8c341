import { setTimeout as sleep } from 'node:timers/promises'
import { type App, launchApp } from '../support/launch'
import { DRAWN } from './screens'
import { launchOf, RUNS, timeAction, watchLaunch } from './stopwatch'

export const startApp = () => launchApp({ prepare: (context) => watchLaunch(context, DRAWN.Overview) })

/** From the welcome screen of an empty profile to the imported campaign's overview. */
export async function timeImport(app: App, path: string) {
  const open = app.page.getByRole('button', { name: 'Import a campaign' })
  await app.willOpen([path])
  await open.hover()
  await sleep(500)
  return timeAction(app.page, { shows: DRAWN.Overview }, () => open.click())
}

export async function timeLaunches(app: App) {
  const launches = []
  for (let run = 0; run < RUNS; run++) {
    await app.restart()
    const launch = await launchOf(app.page)
    await sleep(300)
    const session = await app.page.context().newCDPSession(app.page)
    await session.send('HeapProfiler.collectGarbage')
    const { usedSize } = await session.send('Runtime.getHeapUsage')
    await session.detach()
    launches.push({ ...launch, heapBytes: usedSize })
  }
  return launches
}
