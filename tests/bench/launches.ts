import { setTimeout as sleep } from 'node:timers/promises'
import { type App, launchApp } from '../support/launch'
import type { ColdRows } from './rows'
import { DRAWN } from './screens'
import type { Site } from './site'
import { lastDrawn, launchOf, RUNS, timeAction, watchLaunch } from './stopwatch'

export const startApp = () => launchApp({ prepare: (context) => watchLaunch(context, DRAWN.Overview) })

/** From the welcome screen of an empty profile to the imported campaign's overview. */
export async function timeImport(app: App, path: string) {
  const open = app.page.getByRole('button', { name: 'Import a campaign' })
  await app.willOpen([path])
  await open.hover()
  await sleep(500)
  return timeAction(app.page, { shows: DRAWN.Overview }, () => open.click())
}

/** Gives the site's profile the campaign. */
export const fillSite = (site: Site, path: string) =>
  site.inBrowser(async (page) => {
    await site.load(page)
    const choosing = page.waitForEvent('filechooser')
    await page.getByRole('button', { name: 'Import a campaign' }).click()
    await (await choosing).setFiles(path)
    await launchOf(page)
    await lastDrawn(page)
  })

export const launch: ColdRows = async ({ site, record }) => {
  const launches: Record<'ms' | 'settled' | 'kB' | 'MB', number>[] = []
  for (let run = 0; run < RUNS; run++)
    await site.inBrowser(async (page, context) => {
      await site.load(page)
      const { ms, scriptBytes } = await launchOf(page)
      const settled = await lastDrawn(page)
      const session = await context.newCDPSession(page)
      await session.send('HeapProfiler.collectGarbage')
      const { usedSize } = await session.send('Runtime.getHeapUsage')
      launches.push({ ms, settled, kB: scriptBytes / 1e3, MB: usedSize / 1e6 })
    })
  const all = (key: keyof (typeof launches)[number]) => launches.map((each) => each[key])
  record('Launch to a usable overview', [1.7, 2], all('ms'))
  record('Script loaded by then', [350, 350], all('kB'), 'kB')
  record('Launch to the overview’s last panel', null, all('settled'))
  record('Heap after launch', [6, 12], all('MB'), 'MB')
}
