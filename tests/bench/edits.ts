import { goTo } from '../support/campaign'
import { fillCell } from '../support/figureCell'
import { button, click, EDIT, firstCrew, KEYSTROKE, type Rows, SAVED } from './rows'

export const edits: Rows = async ({ app, page, repeat, time }) => {
  const enter = () => page.keyboard.press('Enter')

  await firstCrew(page).click()
  await repeat('Edit a roster cell', EDIT, async (run) => {
    await fillCell(page.getByLabel(/^ST of/).nth(run), String(20 + run))
    return time(SAVED, enter)
  })
  await repeat('Undo', EDIT, () => time(SAVED, () => click(button(page, 'Undo'))))
  await repeat('Add a member', EDIT, async (run) => {
    await page.getByLabel('New member').fill(`Recruit ${run}`)
    return time(SAVED, enter)
  })
  await repeat('Roll from the sheet', EDIT, async () => {
    await page.locator('[data-score=iq]').click()
    await button(page, 'Roll 3d6').hover()
    const ms = await time(SAVED, () => click(button(page, 'Roll 3d6')))
    await page.keyboard.press('Escape')
    return ms
  })

  await goTo(app, 'Reputation')
  await page.getByRole('gridcell').nth(1).click()
  await repeat('Edit a reputation', EDIT, async () => {
    const cell = page.getByRole('grid').getByRole('textbox')
    await cell.fill((await cell.inputValue()).startsWith('+2') ? '3' : '2')
    return time(SAVED, enter)
  })

  await goTo(app, 'Ledger')
  await repeat('Add a ledger entry', EDIT, async (run) => {
    await page.getByLabel('Expense', { exact: true }).fill(String(10 + run))
    return time(SAVED, enter)
  })
}

export const searches: Rows = async ({ app, page, repeat, time }) => {
  async function search(place: string, text: string) {
    await page.waitForTimeout(400)
    await repeat(
      `Search keystroke: ${place}`,
      KEYSTROKE,
      (run) => time({}, () => page.keyboard.press(text[run]!)),
      text.length,
    )
  }
  for (const [screen, text] of [
    ['Ledger', 'reactor'],
    ['Journal', 'salvage'],
    ['Reputation', 'castill'],
  ] as const) {
    await goTo(app, screen)
    await page.getByRole('searchbox').focus()
    await search(screen.toLowerCase(), text)
  }
  await app.menu('Find anything')
  await page.getByRole('option').first().waitFor()
  await search('palette', 'castill')
  await page.keyboard.press('Escape')
}

export const upkeep: Rows = async ({ app, page, repeat, time }) => {
  await goTo(app, 'Factions')
  await repeat('Fill a segment of a clock', EDIT, (run) =>
    time(SAVED, () => click(page.getByRole('slider').nth(run))),
  )

  await goTo(app, 'Upkeep')
  await repeat('Change a result of the faction turn', EDIT, async (run) => {
    await page
      .locator('input[aria-label^="Segments for"]')
      .first()
      .fill(String(-2 - run))
    return time(SAVED, () => page.keyboard.press('Enter'))
  })
  await repeat('Close a month, with the faction turn', [0.5, 1.5], async () => {
    await button(page, 'Close month').hover()
    return time(SAVED, () => click(button(page, 'Close month')))
  })
}
