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

/** Each key seems to come a second after the last, so a test's keys are no double press unless it says so. */
export const spaceOutKeys = (context: BrowserContext): Promise<unknown> =>
  context.addInitScript(() => {
    let now = 0
    function stamp(event: Event): void {
      now += Number(document.documentElement.dataset.keyGap ?? 1000)
      Object.defineProperty(event, 'timeStamp', { value: now })
    }
    addEventListener('keydown', stamp, true)
  })

/** Presses a key twice, as quickly as a slip does. The app has all of `between` to answer the first. */
export async function pressTwice(page: Page, key: string, between: () => Promise<unknown>): Promise<void> {
  await page.keyboard.press(key)
  await between()
  await page.evaluate(() => (document.documentElement.dataset.keyGap = '150'))
  await page.keyboard.press(key)
  await page.evaluate(() => delete document.documentElement.dataset.keyGap)
}
