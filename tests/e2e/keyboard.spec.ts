import { expect, test } from '../support/app'
import { goTo, openCampaign, openCrew, openSample } from '../support/campaign'
import type { App } from '../support/launch'
import { TestCampaign } from '../support/testCampaign'

async function find(app: App, text: string) {
  await app.page.keyboard.press('ControlOrMeta+k')
  await app.page.getByRole('combobox', { name: 'Find', exact: true }).fill(text)
  await expect(app.page.getByRole('listbox').getByRole('option').first()).toContainText(text, {
    ignoreCase: true,
  })
  await app.page.keyboard.press('Enter')
}

test('the palette starts what is done on a screen, and finds house rules', async ({ app }) => {
  const { page } = app
  await openSample(app)
  for (const [text, name] of [
    ['new faction', 'New faction'],
    ['new job', 'New job'],
    ['new ship', 'New ship'],
    ['start a battle', 'Who is in the battle?'],
    ['advance', 'Advance several months'],
  ] as const) {
    await find(app, text)
    await expect(page.getByRole('dialog', { name })).toBeVisible()
    await page.keyboard.press('Escape')
    await expect(page.locator(':focus')).toBeVisible()
  }
  await find(app, 'close the month')
  await expect(page.getByRole('button', { name: 'Close month' })).toBeFocused()
  await expect(page.getByText('What closing March 2472 will do')).toBeVisible()
  await find(app, 'crew save dc')
  await expect(page.getByRole('textbox', { name: 'Crew save DC' })).toBeFocused()
  await find(app, 'quorum')
  await expect(page.getByRole('combobox', { name: 'Quorum' })).toBeFocused()
  await find(app, 'mortgage')
  await expect(page.getByRole('article', { name: 'Mortgage on the tug' })).toBeVisible()
  await find(app, 'reopen')
  await expect(page.getByRole('button', { name: 'Reopen last month' })).toBeFocused()
  await find(app, 'journal note')
  await expect(page.getByLabel('New note')).toBeFocused()
})

test('the focus moves to a neighbor when its row or its button goes', async ({ app }) => {
  const { page } = app
  const button = (name: string) => page.getByRole('button', { name })
  await openSample(app)
  await openCrew(app, 'The Magpies', 'Gear')
  await button('More for Plasma cutter').press('Enter')
  await page.getByRole('menuitem', { name: 'Remove' }).press('Enter')
  await expect(button('More for Stun pistol')).toBeFocused()

  await page.getByRole('tab', { name: 'Roster' }).click()
  await button('More for Wick').press('Enter')
  await page.getByRole('menuitem', { name: 'Leave the crew' }).press('Enter')
  await expect(button('More for Tamsin Rook')).toBeFocused()

  await goTo(app, 'Encounter')
  await page.getByRole('checkbox', { name: 'The Magpies' }).press('Space')
  await button('Start encounter').press('Enter')
  await expect(button('Next round')).toBeVisible()
  await expect(page.getByRole('main').locator(':focus')).toBeVisible()
})

test('a half-typed note or entry outlasts its screen and a restart', async ({ app }) => {
  const field = (label: string) => app.page.getByLabel(label, { exact: true })
  await openSample(app)
  await goTo(app, 'Journal')
  await field('New note').fill('The clerk knows')
  await goTo(app, 'Ledger')
  await field('Category').fill('Bribes')
  await field('Expense').fill('40')
  await app.restart()

  await goTo(app, 'Ledger')
  await expect(field('Category')).toHaveValue('Bribes')
  await expect(field('Expense')).toHaveValue('$40.00')
  await goTo(app, 'Journal')
  await expect(field('New note')).toHaveValue('The clerk knows')
  await field('New note').press('Enter')
  await expect(app.page.getByRole('group', { name: 'Journal lines' })).toContainText('The clerk knows')
  await goTo(app, 'Ledger')
  await goTo(app, 'Journal')
  await expect(field('New note')).toHaveValue('')
})

test('Back, Forward and Reload follow screens, and keep the tab', async ({ app }) => {
  const { page } = app
  const expectOn = (name: string) => expect(page.getByRole('heading', { level: 1, name })).toBeAttached()
  await openSample(app)
  await openCrew(app, 'The Magpies', 'Gear')
  await expect(page).toHaveURL(/tab=Gear$/)
  await app.menu('Jobs')
  await expect(page).toHaveURL(/jobs$/)
  await page.goBack()
  await expect(page.getByRole('tab', { name: 'Gear', selected: true })).toBeVisible()
  await page.goBack()
  await expectOn('The Halcyon Drift')
  await page.goForward()
  await expectOn('The Magpies')
  await page.reload()
  await expect(page.getByRole('tab', { name: 'Gear', selected: true })).toBeVisible()
})

test('a long roster draws only what is in view, and arrow keys and scrolling reach the rest', async ({
  app,
}) => {
  const { page } = app
  const table = new TestCampaign()
  table.addCrew(
    'Legion',
    Array.from({ length: 300 }, (_, index) => ({ name: `Soldier ${index + 1}` })),
  )
  await openCampaign(app, table.whole)
  await openCrew(app, 'Legion')
  const strength = (place: number) => page.getByLabel(`ST of Soldier ${place}`, { exact: true })
  await expect(strength(8)).toBeAttached()
  await expect(strength(18)).toHaveCount(0)
  await page.getByRole('main').evaluate((main) => main.scrollTo(0, main.scrollHeight))
  await expect(strength(15)).toBeInViewport()
  await strength(1).focus()
  for (let place = 2; place <= 40; place++) {
    await page.keyboard.press('ArrowDown')
    await expect(strength(place)).toBeFocused()
    await expect(strength(place + 1)).toBeAttached()
  }
  await expect(strength(1)).toHaveCount(0)

  await page.getByRole('group', { name: 'Roster' }).evaluate((list) => list.scrollTo(0, list.scrollHeight))
  await expect(strength(300)).toBeAttached()
  expect(await page.getByRole('row').count()).toBeLessThan(30)
  await page.getByLabel('Find a member').fill('soldier 7')
  await expect(page.getByLabel(/^ST of Soldier \d*7/).first()).toBeVisible()
})

test('Back waits for a form, and closes any other dialog', async ({ app }) => {
  const { page } = app
  await openSample(app)
  await goTo(app, 'Ledger')
  await goTo(app, 'Jobs')
  await page.getByRole('button', { name: 'New job' }).click()
  await page.getByRole('dialog').getByLabel('Name', { exact: true }).fill('Half typed')
  for (let press = 0; press < 2; press++) {
    await page.goBack()
    await expect(page).toHaveURL(/#\/jobs$/)
  }
  await expect(page.getByText('Finish or cancel the open dialog first.')).toBeVisible()
  await expect(page.getByRole('dialog').getByLabel('Name', { exact: true })).toHaveValue('Half typed')

  await page.getByRole('button', { name: 'Cancel' }).click()
  await page.getByRole('button', { name: 'Manual' }).click()
  await expect(page.getByRole('dialog')).toBeVisible()
  await page.goBack()
  await expect(page.getByRole('heading', { name: 'Ledger', level: 1 })).toBeVisible()
  await expect(page.getByRole('dialog')).toHaveCount(0)
})

test('a refused Back or Forward leaves the way forward as it was', async ({ app }) => {
  const { page } = app
  const expectOn = (name: string) => expect(page.getByRole('heading', { level: 1, name })).toBeVisible()
  await openSample(app)
  for (const screen of ['Jobs', 'Ledger', 'Journal']) await goTo(app, screen)
  await page.evaluate(() => history.go(-2))
  await expectOn('Jobs')
  await page.reload()
  await page.getByRole('button', { name: 'New job' }).click()
  await page.getByRole('dialog').getByLabel('Name', { exact: true }).fill('Half typed')
  const entries = () => page.evaluate(() => navigation.entries().map(({ url }) => url))
  const before = await entries()
  for (const steps of [1, 2, -1]) {
    await page.evaluate(
      (delta) =>
        new Promise((resolve) => {
          addEventListener('popstate', resolve, { once: true })
          history.go(delta)
        }),
      steps,
    )
    await expect(page).toHaveURL(/#\/jobs$/)
    expect(await entries()).toEqual(before)
  }
  await page.getByRole('button', { name: 'Cancel' }).click()
  await page.goForward()
  await expectOn('Ledger')
  await page.goForward()
  await expectOn('Journal')
})
