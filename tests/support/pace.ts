// What keeps a test's outcome from depending on how fast the computer is, or on luck.
import type { BrowserContext, Page } from '@playwright/test'

/** Each locator's action and check first lets a save finish, so nothing is redrawn under the pointer. */
export const waitOutSaves = (page: Page) =>
  page.addLocatorHandler(page.locator('[role=status]', { hasText: 'Saving…' }).first(), async () => {})

/** The app seeds its dice from the system's random numbers. */
export const seedDice = (context: BrowserContext) =>
  context.addInitScript(() => {
    const random = crypto.getRandomValues.bind(crypto)
    crypto.getRandomValues = (array: any) =>
      array instanceof Uint32Array ? array.fill(20_240) : random(array)
  })

/** For tests that count backups, to which the timer would add one if they ran slowly. */
export const stopBackupTimer = (context: BrowserContext) =>
  context.addInitScript(() => {
    const start = setTimeout
    window.setTimeout = ((run: any, ms = 0, ...rest: any[]) =>
      ms === 30_000 ? -1 : start(run, ms, ...rest)) as any
  })
