import { expect, test } from '../support/app'
import { expectAccessible } from '../support/axe'
import { goTo, openCampaign, openCrew, openSample } from '../support/campaign'
import type { App } from '../support/launch'
import { print } from '../support/print'
import { TestCampaign } from '../support/testCampaign'
import { playerTour, rewrittenSample, settle, tour } from '../support/tour'

test.describe.configure({ timeout: 400_000 })

const TYPED = ['name', 'notes', 'note', 'category', 'motivator', 'religion', 'text']
const DOCUMENTS = ['Crew sheet', 'Monthly statement', 'Reputation grid', 'Ship’s morale card']

/** All that the page holds: its text, its attributes and what is in its fields. */
const everything = (app: App) =>
  app.page.evaluate(() => {
    const fields = [...document.querySelectorAll<HTMLInputElement>('input, textarea')]
    return [document.documentElement.outerHTML, ...fields.map((field) => field.value)].join('\n')
  })

test('every screen is accessible in both themes', async ({ app }) => {
  await expectAccessible(app.page)
  await openSample(app)
  await tour(app, (place) => test.step(place, () => expectAccessible(app.page)))
})

test('every screen of an empty campaign is accessible, and says something', async ({ app }) => {
  await openCampaign(app, new TestCampaign().whole)
  for (const link of await app.page.getByRole('navigation', { name: 'Screens' }).getByRole('link').all()) {
    await goTo(app, await link.innerText())
    await expect(app.page.getByRole('main')).toContainText(/\w+ \w+ \w+/)
    await expectAccessible(app.page)
  }
})

test('the dialogs of the shell, the crew sheet and the journal are accessible', async ({ app }) => {
  const { page } = app
  async function check(open: () => Promise<unknown>, role: 'dialog' | 'menu' = 'dialog') {
    await open()
    await expect(page.getByRole(role)).toBeVisible()
    await settle(app)
    await expectAccessible(page)
    await page.keyboard.press('Escape')
    await expect(page.getByRole(role)).toBeHidden()
  }
  const press = (name: string) => () => page.getByRole('button', { name }).first().click()

  await openSample(app)
  for (const item of [
    'New campaign',
    'Switch campaign',
    'New crew',
    'Find anything',
    'Manual',
    'Keyboard shortcuts',
  ])
    await check(() => app.menu(item))
  await openCrew(app, 'The Magpies')
  await check(press('Details of Ines'))
  await check(press('From another crew'))
  await check(press('More for Wick'), 'menu')
  await goTo(app, 'Journal')
  await check(press('Recap'))
})

for (const viewport of [
  { width: 1280, height: 720 },
  { width: 853, height: 480 },
]) {
  test(`nothing spills out of ${viewport.width}×${viewport.height} with 60-character names`, async ({
    app,
  }) => {
    await openCampaign(
      app,
      rewrittenSample((text, field) =>
        field === 'name' ? `${text} `.padEnd(60, 'of the Far Marches ').trimEnd() : text,
      ),
    )
    await app.page.setViewportSize(viewport)
    await tour(app, async (place) => {
      const spills = await app.page.evaluate(() =>
        [...document.querySelectorAll('body, aside, header, main, main .card, main button')]
          .filter((each) => each.scrollWidth > each.clientWidth + 1 && !each.matches('.truncate'))
          .map((each) => each.outerHTML.slice(0, 160)),
      )
      expect.soft(spills, place).toEqual([])
    })
  })
}

test('markup in any text field stays text, on screen and on paper', async ({ app }) => {
  const markup = '<img src=x><u>&amp;'
  await openCampaign(
    app,
    rewrittenSample((text, field) => (TYPED.includes(field) ? `${markup} ${text}` : text)),
  )
  await tour(app, async (place) => {
    expect(await app.page.locator('img[src=x], u').count(), place).toBe(0)
    await expect(app.page.locator('body')).toContainText(markup)
  })
  for (const Document of DOCUMENTS) expect((await print(app, { Document })).flat, Document).toContain(markup)
})

test('the player view shows no secret, and outlasts stray keys and a restart', async ({ app }) => {
  const secretly = rewrittenSample((text, field, owner) => {
    if (field === 'notes' || (field === 'note' && !owner.shared)) return `Zebra ${text}`
    const isSecret =
      owner.hidden || owner.visibility === 'secret' || owner.coverName || text === 'Marta Quill'
    return field === 'name' && isSecret ? `Zebra ${text}` : text
  })
  await openCampaign(app, secretly)
  await goTo(app, 'Journal')
  await app.page.getByRole('button', { name: 'Recap' }).first().click()
  await expect(app.page.getByRole('dialog')).toContainText('Where things stand')
  await expect(app.page.getByRole('dialog')).not.toContainText(/zebra/i)
  await app.page.keyboard.press('Escape')
  await goTo(app, 'Reputation')
  await expect(app.page.getByRole('main')).toContainText('Zebra')

  await app.page.getByRole('button', { name: 'Player view' }).click()
  await app.page.getByRole('button', { name: 'Leave player view' }).dblclick()
  for (const key of ['Space', 'Enter', 'Escape', 'Control+Shift+L', 'Control+K', 'Enter', 'Control+3'])
    await app.page.keyboard.press(key)
  expect(await everything(app)).not.toMatch(/zebra/i)
  await app.restart()
  await playerTour(app, async (place) => expect(await everything(app), place).not.toMatch(/zebra/i))
  await expectAccessible(app.page)

  await app.page.getByRole('button', { name: 'Leave player view' }).click()
  await app.page.getByRole('textbox', { name: /leave/ }).fill('leave')
  await app.page.keyboard.press('Enter')
  await expect(app.page.getByRole('navigation', { name: 'Screens' })).toBeVisible()
})
