import { type Screen, SCREENS } from '@shared/ipc/menu'
import { goTo } from '../support/campaign'
import { button, click, firstCrew, type Rows, SCREEN } from './rows'
import { RUNS } from './stopwatch'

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
  Ships: 'table[aria-label="Morale triggers"] td',
  Notes: 'article .markdown',
  Journal: '[aria-label="Journal lines"] .line',
  People: 'ul[aria-label=People] li',
  Places: '.map line',
  Settings: 'main textarea',
}

export const screens: Rows = async ({ app, page, record, repeat, time }) => {
  const link = (name: string) =>
    page.getByRole('navigation', { name: 'Screens' }).getByRole('link', { name, exact: true })
  const samples = new Map<string, number[]>()
  async function open(name: string, shows: string, act: () => Promise<unknown>) {
    samples.set(name, [...(samples.get(name) ?? []), await time({ shows }, act)])
    await page.waitForTimeout(120)
  }

  for (let run = 0; run < RUNS; run++) {
    await open('a crew sheet', 'table[aria-label=Roster] input', () => click(firstCrew(page)))
    for (const screen of SCREENS.toReversed()) await open(screen, DRAWN[screen], () => click(link(screen)))
  }
  for (const [name, times] of samples) record(`Open ${name}`, SCREEN, times)

  await goTo(app, 'Ledger')
  // A tab opens as it takes the focus, which an arrow key moves.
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
