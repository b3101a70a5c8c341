import { test as base, expect } from '@playwright/test'
import { launchApp, type App, type LaunchOptions } from './launch'

export { expect, type App }

interface Fixtures {
  /** The app on an empty profile. */
  app: App
  /** Starts one more app, which is checked and removed with the test. */
  launch: (options?: LaunchOptions) => Promise<App>
}

export const test = base.extend<Fixtures>({
  launch: async ({}, use, info) => {
    const apps: App[] = []
    await use(async (options) => apps[apps.push(await launchApp(options)) - 1])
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
