import { expect } from '@playwright/test'
import { SCREENS } from '@shared/ipc/menu'
import { goTo, openCrew } from './campaign'
import type { App } from './launch'
import { settle } from './tour'

/**
 * The way to each dialog and menu of the sample campaign, by where it starts: a screen, or a tab of a crew's
 * sheet. A step is the start of the name of a button or menu item.
 */
export const WAYS: Record<string, string[]> = {
  Overview: ['New crew', 'Find', 'Manual'],
  'The Magpies/Roster': [
    'More for The Magpies',
    'Details of Ines',
    'From another crew',
    'More for Wick',
    'Import / export',
    'Print',
    'Hit',
    'Stress',
    'Fatigue',
    'Recover',
    'Other rolls > Fright',
  ],
  'Dock Nine Mob/Roster': ['More for Dock', 'More for Laid-off > Single some out'],
  'The Magpies/Appearance': ['Pitch for work', 'Memetics roll', 'Temporary look'],
  'The Magpies/Reputation': ['History and changes'],
  'The Magpies/Gear': ['Buy gear', 'Add gear', 'New license', 'More for Salvage > Edit'],
  'The Magpies/Experience': ['Donate', 'Award XP', 'Learn a technique'],
  'The Magpies/Contacts': ['New friend or foe'],
  Reputation: ['New faction'],
  'Factions/Goals': ['New goal', 'Call a general strike', 'More for Cut the night > Next step'],
  'Ledger/Entries': ['Transfer', 'Pay shares', 'More for this entry > Move'],
  'Ledger/Recurring': ['Add expense'],
  'Ledger/Debts': ['Borrow', 'Repay early'],
  'Ledger/Investments': ['Invest$'],
  People: ['New person'],
  Places: ['New place', 'Travel', 'On the way to Halcyon > Set location'],
  Upkeep: ['Advance several'],
  Calendar: ['Pass time', 'New event'],
  Jobs: ['New job', 'Settle', 'More for'],
  Encounter: ['New gathering', 'Prepare for later', 'Edit Trouble'],
  Ships: ['New ship', 'Quick ship', 'Start battle', 'More for Resolute'],
  Journal: ['Recap'],
}

export async function arrive(app: App, start: string) {
  const [place, tab] = start.split('/') as [string, string?]
  await (SCREENS.some((screen) => screen === place) ? goTo(app, place) : openCrew(app, place))
  if (tab) await app.page.getByRole('tab', { name: tab }).click()
}

/** Follows each way from the present screen by keyboard, visits all that opens, and checks that Escape leaves the focus somewhere. */
export async function followWays(app: App, ways: string[], visit: (step: string) => Promise<unknown>) {
  const { page } = app
  const open = page.getByRole('dialog').or(page.getByRole('menu'))
  for (const way of ways) {
    for (const step of way.split(' > ')) {
      const name = new RegExp(`^${step}`)
      const role = (await page.getByRole('menu').count()) ? 'menuitem' : 'button'
      await page.getByRole(role, { name }).first().press('Enter')
      await settle(app)
      await expect(open, way).toBeVisible()
      await visit(step)
    }
    await page.keyboard.press('Escape')
    await expect(open, way).toBeHidden()
    await expect(page.locator(':focus'), way).toBeVisible()
  }
}
