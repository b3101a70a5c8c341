import { test as base, expect } from '@playwright/test'
import { launchApp, type App, type LaunchOptions } from './launch'
import { seedDice, spaceOutKeys, stopBackupTimer, waitOutSaves } from './pace'

export { expect, type App }

interface Fixtures {
  /** The app on an empty profile. */
  app: App
  /** Starts one more app, which is checked and removed with the test. */
  launch: (options?: LaunchOptions) => Promise<App>
  /** False stops the backups that follow a change after a while. A page's fake clock starts them again. */
  timedBackups: boolean
}

export const test = base.extend<Fixtures>({
  timedBackups: [true, { option: true }],
  launch: async ({ timedBackups }, use, info) => {
    const apps: App[] = []
    await use(async (options) => {
      const app = await launchApp({
        ...options,
        prepare: (context) =>
          Promise.all([
            seedDice(context),
            spaceOutKeys(context),
            timedBackups || stopBackupTimer(context),
            options?.prepare?.(context),
          ]),
        onPage: waitOutSaves,
      })
      apps.push(app)
      return app
    })
    const errors = apps.flatMap((app) => app.errors)
    for (const [index, app] of apps.entries()) {
      const path = info.outputPath(`failure-${index + 1}.png`)
      // The app may have quit by now, and then there is nothing to show.
      if (info.status !== 'passed') await app.page.screenshot({ path, timeout: 5000 }).catch(() => {})
      await app.dispose()
    }
    expect(errors, 'errors in the app').toEqual([])
  },
  app: async ({ launch }, use) => use(await launch()),
})
