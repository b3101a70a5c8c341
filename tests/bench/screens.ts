import type { Locator, Page } from '@playwright/test'
import { type Screen, SCREENS } from '@shared/ipc/menu'
import { goTo } from '../support/campaign'
import { button, click, type ColdRows, firstCrew, type Rows, SCREEN } from './rows'
import { lastDrawn, launchOf, timeSettled } from './stopwatch'

/** Something that is on each screen only once its data is. */
export const DRAWN: Record<Screen, string> = {
  Overview: 'main svg polygon',
  Crews: 'ul[aria-label=Crews] [role=meter]',
  Factions: 'ul[aria-label=Factions] [role=slider]',
  Reputation: '[role=gridcell]',
  Licenses: 'table[aria-label=Gear] td',
  Ledger: 'table[aria-label=Entries] tbody input',
  Upkeep: 'main td select[aria-label^=Handling]',
  Calendar: '[aria-label=Days] .mark',
  Jobs: 'table[aria-label=Jobs] td',
  Encounter: 'main input[type=checkbox]',
  Ships: 'ul[aria-label=Ships] [role=meter]',
  Notes: 'article .markdown',
  Journal: '[aria-label="Journal lines"] .line',
  People: 'ul[aria-label=People] li',
  Places: '.map line',
  Settings: 'main textarea',
}

const FIRST_VISITS = 3

const link = (page: Page, name: Screen) =>
  page.getByRole('navigation', { name: 'Screens' }).getByRole('link', { name, exact: true })

/** Each visit has a new tab, and so a new process that has drawn nothing but the overview. */
export const screens: ColdRows = ({ site, record }) =>
  site.inBrowser(async (_, context) => {
    async function visit(shows: string, target: (page: Page) => Locator, from?: Screen) {
      const page = await context.newPage()
      await site.load(page)
      await launchOf(page)
      await target(page).hover()
      await page.waitForLoadState('networkidle')
      if (from) await link(page, from).click()
      await lastDrawn(page)
      return timeSettled(page, { shows }, () => click(target(page))).finally(() => page.close())
    }
    async function row(label: string, ...how: Parameters<typeof visit>) {
      const samples = []
      for (let run = 0; run < FIRST_VISITS; run++) samples.push(await visit(...how))
      record(label, SCREEN, samples)
    }

    await row('Return to the Overview', DRAWN.Overview, (page) => link(page, 'Overview'), 'Settings')
    for (const screen of SCREENS.filter((each) => each !== 'Overview'))
      await row(`First visit: ${screen}`, DRAWN[screen], (page) => link(page, screen))
    await row('First visit: a crew sheet', 'table[aria-label=Roster] [role=textbox]', firstCrew)
  })

export const views: Rows = async ({ app, page, repeat, time }) => {
  await goTo(app, 'Ledger')
  const tab = (name: string) => page.getByRole('tab', { name })
  for (const [name, from, key, shows] of [
    ['Forecast', 'Investments', 'ArrowRight', 'main canvas'],
    ['Spending', 'Entries', 'End', 'main table:not([aria-label=Entries]) td'],
  ] as const)
    await repeat(`Open the ${name} tab`, SCREEN, async () => {
      await tab(from).click()
      await page.waitForTimeout(150)
      return time({ shows }, () => page.keyboard.press(key))
    })

  await goTo(app, 'Overview')
  await repeat('Turn on the player view', null, async () => {
    const ms = await time({ shows: '.player' }, () => click(button(page, 'Player view')))
    await button(page, 'Leave player view').click()
    await page.getByRole('textbox', { name: /leave/ }).fill('leave')
    await page.keyboard.press('Enter')
    await button(page, 'Secrets').waitFor()
    return ms
  })
}
