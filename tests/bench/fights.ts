import { goTo } from '../support/campaign'
import { button, click, EDIT, type Rows, SAVED, type Target } from './rows'
import type { Goal } from './stopwatch'

export const encounter: Rows = async ({ app, page, repeat, time }) => {
  await goTo(app, 'Encounter')
  await repeat('Start an encounter', null, async (run) => {
    if (run > 0) await button(page, 'Undo').click()
    await button(page, 'Start encounter').waitFor()
    for (const box of (await page.getByRole('main').getByRole('checkbox').all()).slice(0, 3))
      await box.check()
    return time(SAVED, () => click(button(page, 'Start encounter')))
  })
  await repeat('Encounter: apply a hit', EDIT, async () => {
    await button(page, 'Hit').click()
    await page.getByRole('dialog').getByLabel('Damage', { exact: true }).fill('1')
    return time(SAVED, () => page.keyboard.press('Enter'))
  })
  await repeat('Encounter: next round', EDIT, () => time(SAVED, () => click(button(page, 'Next round'))))
  await button(page, 'End encounter').click()
}

export const odds: Rows = async ({ app, page, repeat, time }) => {
  await goTo(app, 'Encounter')
  await page.getByRole('main').getByRole('checkbox').first().check()
  await click(button(page, 'Add 20 marines'))
  const played = (label: string, target: Target, goal: Goal) =>
    repeat(
      label,
      target,
      async () => {
        const taken = await time(goal, () => click(button(page, 'Odds')))
        await button(page, 'Close').click()
        return taken
      },
      3,
    )
  await played('Odds: first estimate', [10, 10], { shows: '.chances' })
  await played('Odds: 1,000 fights', [100, 100], { shows: '[data-odds-progress]', text: '1,000 of' })
  await button(page, 'Remove the Marines').click()
  await page.getByRole('main').getByRole('checkbox').first().uncheck()
}

export const battle: Rows = async ({ app, page, repeat, time }) => {
  await goTo(app, 'Ships')
  await button(page, 'Start battle').click()
  const dialog = page.getByRole('dialog')
  await dialog.getByRole('checkbox').first().check()
  await dialog.getByRole('button', { name: 'Start battle' }).click()
  await repeat('Battle: a morale save', EDIT, async () => {
    await page
      .getByRole('region', { name: 'Triggers' })
      .getByRole('button', { name: 'First shot fired' })
      .click()
    await page.getByLabel('Your dice').fill('20')
    return time(SAVED, () => page.keyboard.press('Enter'))
  })
  await repeat('Battle: end a round', EDIT, () => time(SAVED, () => click(button(page, 'Next round'))))
  await button(page, 'End battle').click()
}
