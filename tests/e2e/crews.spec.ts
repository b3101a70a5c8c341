import type { Page } from '@playwright/test'
import { expect, test } from '../support/app'
import { goTo, openCampaign, openCrew, openSample, saved } from '../support/campaign'
import { paste } from '../support/paste'
import { TestCampaign } from '../support/testCampaign'
import { fillCell, shownIn } from '../support/figureCell'

const score = (page: Page, kind: string) => page.locator(`[data-score=${kind}] .value`)
const cell = (page: Page, label: string) => page.getByRole('textbox', { name: label, exact: true })

async function tap(page: Page, { x, y }: { x: number; y: number }) {
  const session = await page.context().newCDPSession(page)
  await session.send('Input.dispatchTouchEvent', {
    type: 'touchStart',
    touchPoints: [{ x: x + 20, y: y + 10 }],
  })
  await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] })
}

async function choose(page: Page, button: string, item: string) {
  await page.getByRole('button', { name: button, exact: true }).click()
  await page.getByRole('menuitem', { name: item }).click()
}

test('a roster is typed in from the keyboard, and the sheet follows with its arithmetic', async ({ app }) => {
  const { page } = app
  await openCampaign(app, new TestCampaign().whole)
  await goTo(app, 'Crews')
  await page.getByRole('button', { name: 'New crew' }).click()
  await expect(page.getByRole('dialog').getByRole('textbox')).toBeFocused()
  await page.keyboard.type('Door kickers\n')
  await cell(page, 'New member').pressSequentially('Ada\nHelpers x3\n')
  await expect.poll(shownIn(cell(page, 'Count of Helpers'))).toBe('3')

  await cell(page, 'Count of Ada').focus()
  for (const key of ['ArrowRight', '1', '4', 'Enter']) await page.keyboard.press(key)
  await expect(cell(page, 'ST of Helpers')).toBeFocused()
  await expect(score(page, 'st')).toHaveText('23')
  await score(page, 'st').hover()
  await expect(page.getByRole('tooltip')).toHaveText('14 highest (Ada) + 3 × 3 assisting')
  await expect(cell(page, 'HP of Ada')).toHaveText('14')
  await cell(page, 'HP of Ada').hover()
  await expect(cell(page, 'HP of Ada')).toHaveAttribute('placeholder', '14')

  await fillCell(cell(page, 'LC of Ada'), '7')
  await page.keyboard.press('Tab')
  await expect(page.getByRole('alert')).toHaveText('LC must be a whole number from 0 to 4.')
  await expect.poll(shownIn(cell(page, 'LC of Ada'))).toBe('7')
  const [message, below] = await Promise.all(
    [page.getByRole('alert'), cell(page, 'LC of Helpers')].map((each) => each.boundingBox()),
  )
  expect(message!.y + message!.height).toBeLessThanOrEqual(below!.y)
  await cell(page, 'LC of Ada').press('Escape')
  await expect.poll(shownIn(cell(page, 'LC of Ada'))).toBe('4')

  await saved(app)
  await app.restart()
  await openCrew(app, 'Door kickers')
  await app.page.getByRole('button', { name: 'Undo' }).click()
  await expect(score(app.page, 'st')).toHaveText('19')
  await app.page.getByRole('button', { name: 'Redo' }).click()
  await expect(score(app.page, 'st')).toHaveText('23')
})

test('a figure becomes a field where it stood, by pointer, touch or Tab, and takes the first key', async ({
  app,
}) => {
  const { page } = app
  const table = new TestCampaign()
  table.addCrew('Kites', [{ name: 'Ada' }, { name: 'Bo' }, { name: 'Cy' }])
  await openCampaign(app, table.whole)
  await openCrew(app, 'Kites')

  const place = await cell(page, 'DX of Bo').boundingBox()
  await cell(page, 'DX of Bo').click()
  expect(await cell(page, 'DX of Bo').boundingBox()).toEqual(place)
  for (const key of ['1', '2', 'Tab', '1', '3']) await page.keyboard.press(key)
  await page.getByLabel('State of Cy').focus()
  await page.keyboard.press('Shift+Tab')
  await page.keyboard.type('4\n')
  await tap(page, (await cell(page, 'ST of Ada').boundingBox())!)
  await expect(cell(page, 'ST of Ada')).toBeFocused()
  await page.keyboard.type('9\n')

  await saved(app)
  await app.restart()
  await openCrew(app, 'Kites')
  const typed = { 'DX of Bo': '12', 'IQ of Bo': '13', 'HP left of Cy': '4', 'ST of Ada': '9' }
  for (const [label, text] of Object.entries(typed)) await expect(cell(app.page, label)).toHaveText(text)
})

test('no digit moves when a figure becomes a field', async ({ app }) => {
  const { page } = app
  await openSample(app)
  const figure = cell(page, 'DX of Wick')
  // Rounding to whole pixels depends on where the table stands.
  for (const top of ['0px', '0.25px', '0.5px', '0.75px']) {
    await goTo(app, 'Journal')
    await openCrew(app, 'The Magpies')
    await figure.evaluate((each, margin) => (each.closest('table')!.style.marginTop = margin), top)
    const asText = await figure.screenshot()
    await figure.dispatchEvent('pointerenter')
    await expect(figure).toHaveValue(/\d/)
    expect((await figure.screenshot()).equals(asText), top).toBe(true)
  }
})

test('a block of numbers pasted on a score fills the roster as one step, or not at all', async ({ app }) => {
  const { page } = app
  const table = new TestCampaign()
  table.addCrew('Kites', [{ name: 'Ada' }, { name: 'Bo' }, { name: 'Cy' }])
  await openCampaign(app, table.whole)
  await openCrew(app, 'Kites')
  await cell(page, 'Count of Bo').focus()
  await paste(app, '1\t12\r\n5\tten\r\n')
  await expect(page.getByText('Nothing was pasted. Row 2, column 2')).toBeVisible()
  await paste(app, '1\t12\r\n5\t14\r\n')
  await expect.poll(shownIn(cell(page, 'ST of Bo'))).toBe('12')
  await expect.poll(shownIn(cell(page, 'Count of Cy'))).toBe('5')
  await page.getByRole('button', { name: 'Undo' }).click()
  for (const name of ['Ada', 'Bo', 'Cy']) await expect.poll(shownIn(cell(page, `ST of ${name}`))).toBe('10')
})

test('a sub-crew takes part of a row, and a member’s languages reach the crew', async ({ app }) => {
  const { page } = app
  await openSample(app)
  await openCrew(app, 'Resolute’s Company')
  await choose(page, 'More for Resolute’s Company', 'New sub-crew')
  await expect(page.getByRole('dialog').getByRole('textbox')).toBeFocused()
  await page.keyboard.type('Boarders\n')
  await page.getByRole('button', { name: 'Pick from the parent crew' }).click()
  await cell(page, 'How many of Marines').fill('12')
  await page.getByRole('button', { name: 'Add Marines' }).click()
  await expect(page.getByRole('cell', { name: 'Marines ×8' })).toBeVisible()
  await page.keyboard.press('Escape')
  await expect(page.getByText('Gamma ×6')).toBeVisible()

  await choose(page, 'More for Marines', 'Single some out')
  await cell(page, 'Name of the new row').fill('Sergeant Voss')
  await page.getByRole('button', { name: 'Single out' }).click()
  await page.getByRole('button', { name: 'Details of Sergeant Voss' }).click()
  await cell(page, 'New language').pressSequentially('Signal\n')
  await page.getByLabel('Fluency in Signal').selectOption({ label: 'Accented' })
  await saved(app)
  await page.keyboard.press('Escape')

  await openCrew(app, 'Resolute’s Company', 'Languages')
  await expect(page.getByRole('row', { name: 'Signal Language Accented Sergeant Voss' })).toBeVisible()
  await expect(page.getByText('110 heads')).toBeVisible()
})

test('a copy is edited, archived and deleted without touching the original', async ({ app }) => {
  const { page } = app
  await openSample(app)
  await openCrew(app, 'The Magpies')
  await choose(page, 'More for The Magpies', 'Duplicate')
  await expect(cell(page, 'Crew name')).toHaveValue('The Magpies (copy)')
  await cell(page, 'Crew name').fill('Jackdaws')
  await fillCell(cell(page, 'ST of Wick'), '20')
  await choose(page, 'More for Doctor Osei', 'Leave the crew')
  await expect(page.getByText('Former members (1)')).toBeVisible()
  await choose(page, 'More for Jackdaws', 'Archive')
  await expect(page.getByRole('navigation', { name: 'Active crews' })).not.toContainText('Jackdaws')
  await choose(page, 'More for Jackdaws', 'Delete')
  await expect(page.getByRole('list', { name: 'Crews' })).not.toContainText('Jackdaws')

  await openCrew(app, 'The Magpies')
  await expect.poll(shownIn(cell(page, 'ST of Wick'))).toBe('8')
  await expect(cell(page, 'Name of Doctor Osei')).toBeVisible()
})

test('a house rule changes the sheet at once, and can be reset', async ({ app }) => {
  const { page } = app
  await openSample(app)
  const rules = async () => {
    await goTo(app, 'Settings')
    await page.getByRole('tab', { name: 'Crew rules' }).click()
  }
  await rules()
  await cell(page, 'Most heads of Beta').fill('500')
  await cell(page, 'Most heads of Beta').press('Tab')
  await expect(page.getByRole('alert')).toContainText('That overlaps all of Gamma')
  await cell(page, 'Most heads of Beta').fill('30')
  await openCrew(app, 'Dock Nine Mob')
  await expect(score(page, 'swing')).toHaveText('(1d+1)×3')
  await rules()
  await page.getByRole('button', { name: 'Reset Scale table' }).click()
  await openCrew(app, 'Dock Nine Mob')
  await expect(score(page, 'swing')).toHaveText('(1d+1)×6')
})

test('the palette finds a person whatever the accents, and runs an action', async ({ app }) => {
  const { page } = app
  const table = new TestCampaign()
  table.addCrew('Crew', [{ name: 'São Ж 龍 🚀' }])
  await openCampaign(app, table.whole)
  for (const [query, heading] of [
    ['sao ж', 'São Ж 龍 🚀'],
    ['shortc', 'Keyboard shortcuts'],
    ['manual', 'Manual'],
  ]) {
    await page.keyboard.press('ControlOrMeta+k')
    await page.getByRole('combobox', { name: 'Find', exact: true }).fill(query!)
    await expect(page.getByRole('option').first()).toContainText(heading!)
    await page.keyboard.press('Enter')
    await expect(page.getByRole('dialog', { name: heading })).toBeVisible()
  }
})

test('the journal keeps notes by session, and its recap leaves out the private ones', async ({ app }) => {
  const { page } = app
  const table = new TestCampaign()
  table.addCrew('Old crew', Array(250).fill({}))
  await openCampaign(app, table.whole)
  await goTo(app, 'Journal')
  await page.getByRole('button', { name: 'Start session 2' }).click()
  await cell(page, 'New note').pressSequentially('The duke did it\n')
  await page.getByLabel('Share with players').check()
  await cell(page, 'New note').pressSequentially('We reached *port*\n')
  await page.getByRole('button', { name: 'Recap of session 2' }).click()
  await expect(page.getByRole('dialog')).toContainText('We reached port')
  await page.getByRole('button', { name: 'Copy as Markdown' }).click()
  await expect.poll(app.clipboard).toMatch(/^# Test: session 2\n\n.*2400\*\n\nWe reached \*port\*\n$/)
  await page.getByRole('button', { name: 'Cancel' }).click()

  await page.getByRole('searchbox', { name: 'Search the journal' }).fill('formed')
  await expect(page.getByRole('group', { name: 'Journal lines' })).toHaveText(
    /Session 1.*Old crew was formed\.$/,
  )
})
