import { pathToFileURL } from 'node:url'
import type { Page } from '@playwright/test'
import { electronUnderTest } from '../support/announce'
import { type App, expect } from '../support/app'
import { expectAccessible } from '../support/axe'
import { goTo, openCampaign, openCrew, openSample } from '../support/campaign'
import { MARKUP, plantedCampaign } from '../support/planted'
import { settle } from '../support/tour'
import { test } from '../support/web'

const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true })
const onNow = (page: Page) => button(page, /^Player window:/)
const blank = (page: Page) => page.getByRole('main', { name: 'Nothing is shown' })
const heading = (page: Page, name: string | RegExp) => page.getByRole('heading', { level: 1, name })
const visit = (page: Page, address: string) => page.evaluate((to) => (location.hash = to), address)

async function choose(page: Page, name: string | RegExp) {
  await onNow(page).click()
  await page.getByRole('menuitem', { name, exact: true }).click()
}

async function openWindow(app: App) {
  await button(app.page, 'Open player window').click()
  const screen = await app.playerPage()
  await expect(heading(screen, 'The Halcyon Drift')).toBeVisible()
  return screen
}

test('the player window shows what the GM chooses, and is sent no secret', async ({ app }) => {
  const { page } = app
  const { whole, pageId, secretId, secretsIn } = plantedCampaign()
  await openCampaign(app, whole)
  const screen = await openWindow(app)
  const sent: string[] = []
  await screen.exposeFunction('overhear', (text: string) => sent.push(text))
  await screen.evaluate('crewbookPlayers.onMessage(overhear)')
  // Opening it again sends everything again.
  await app.menu('Open player window')
  await expect.poll(() => sent.join()).toContain('The Magpies')
  expect(
    await screen.evaluate(
      `(async () => [Object.keys(crewbookPlayers), 'crewbook' in window, await indexedDB.databases()])()`,
    ),
  ).toEqual([['onMessage'], false, []])

  await visit(page, `/notes/${secretId}`)
  await button(page, 'Show to players').click()
  await expect(page.getByText('nothing there that the players may see')).toBeVisible()
  await visit(page, `/notes/${pageId}`)
  await page
    .getByRole('article', { name: 'Briefing' })
    .getByRole('button', { name: 'Show to players' })
    .click()
  await page.getByRole('menuitem', { name: 'Show to players' }).click()
  await expect(screen.getByRole('main')).toContainText(MARKUP)
  await expect(onNow(page)).toContainText('Briefing')
  await button(page, 'Show to players').click()
  await page.getByRole('menuitem', { name: 'Show only picture 2' }).click()
  await expect(screen.getByRole('img', { name: 'A picture from the GM' })).toBeVisible()

  await page.getByRole('checkbox', { name: 'Share with players' }).uncheck()
  await expect(heading(screen, 'The Halcyon Drift')).toBeVisible()
  await button(page, 'Undo').click()
  await expect(screen.getByRole('img', { name: 'A picture from the GM' })).toBeVisible()

  await screen.keyboard.press('ControlOrMeta+Shift+Z')
  await page.keyboard.press('F8')
  await expect(blank(screen)).toBeVisible()
  await expect(onNow(page)).toContainText('Blank')
  await expect(page.getByRole('checkbox', { name: 'Share with players' })).toBeChecked()

  await choose(page, 'Crews')
  await expect(heading(screen, 'Crews')).toBeVisible()
  const before = sent.length
  await goTo(app, 'Encounter')
  for (const name of ['The Magpies', 'Dock Nine Mob']) await page.getByRole('checkbox', { name }).check()
  await button(page, 'Start encounter').click()
  await expect(heading(screen, /^Round 1/)).toBeVisible()
  await expect(screen.getByText('Their turn')).toBeVisible()
  await openCrew(app, 'The Magpies')
  await page.locator('[data-score=dx]').click()
  await button(page, 'Roll 3d6').click()
  await expect(screen.getByText(/^Odds \d/)).toBeVisible()
  await expectAccessible(screen)
  expect(sent.slice(before).join().length).toBeLessThan(10_000)
  expect(secretsIn(sent.join() + (await screen.content()))).toEqual([])

  await page.reload()
  await expect(blank(screen)).toBeVisible()
})

test('the player window keeps to its display, and goes blank when the campaign or the GM’s window goes', async ({
  app,
}) => {
  const plug = (isPlugged: boolean) =>
    app.inMain(({ screen }, flag) => screen.plugTelevision(flag), isPlugged)
  const place = () =>
    app.inMain(({ BrowserWindow, screen }) => {
      const window = BrowserWindow.getAllWindows().find(({ id }: any) => id !== 1)
      return window && [screen.getDisplayMatching(window.getBounds()).label, window.isFullScreen()]
    })
  await openSample(app)
  await openWindow(app)
  // Only the stand-in has a display that a test can plug in.
  if (!electronUnderTest()) {
    await plug(true)
    await expect.poll(place).toEqual(['Television', false])
    await choose(app.page, 'Full screen')
    await expect.poll(place).toEqual(['Television', true])
    await plug(false)
    await expect.poll(place).toEqual(['', false])
    await app.restart()
    await plug(true)
    await openWindow(app)
    expect(await place()).toEqual(['Television', true])
  }

  const screen = await app.playerPage()
  await openCampaign(app, plantedCampaign().whole)
  await expect(blank(screen)).toBeVisible()
  await expect(onNow(app.page)).toContainText('Blank')
  await screen.keyboard.press('F8')
  await expect(heading(screen, 'The Halcyon Drift')).toBeVisible()
  await app.inMain(({ BrowserWindow }) =>
    BrowserWindow.fromId(1).webContents.emit('render-process-gone', {}, { reason: 'clean-exit' }),
  )
  await expect(blank(screen)).toBeVisible()
})

test('in a browser the player window is a tab, which goes blank when the GM’s closes', async ({ web }) => {
  const page = await web.context.newPage()
  await page.goto((await web.serve()).url)
  await button(page, 'Open sample campaign').click()
  const opening = web.context.waitForEvent('page')
  await button(page, 'Open player window').click()
  const tab = await opening
  await choose(page, 'Jobs')
  await expect(heading(tab, 'Jobs')).toBeVisible()
  await tab.reload()
  await expect(heading(tab, 'Jobs')).toBeVisible()
  expect(await tab.evaluate('opener')).toBeNull()
  // The tab shares the GM's origin, so its one script must hold no way to the database.
  const script = await (await tab.request.get(new URL('app.js', tab.url()).href)).text()
  expect([/BroadcastChannel/.test(script), /indexedDB|localStorage/i.test(script)]).toEqual([true, false])

  await page.reload()
  await expect(blank(tab)).toBeVisible()
  await button(page, 'Open player window').click()
  await expect(heading(tab, 'The Halcyon Drift')).toBeVisible()
  await choose(page, 'Close player window')
  await expect(button(page, 'Open player window')).toBeVisible()
})

test('a published page holds no secret, works on a phone with no network, and marks what is new', async ({
  app,
  web,
}) => {
  const { page } = app
  const { whole, secretsIn } = plantedCampaign()
  await openCampaign(app, whole)
  async function publish() {
    await button(page, /^The Halcyon Drift/).click()
    await page.getByRole('menuitem', { name: 'Publish for players…' }).click()
    await expect(button(page, /held back\.$/)).toBeVisible()
    await expect(button(page, 'Save page')).toBeEnabled()
    const file = await app.save('page.html', () => button(page, 'Save page').click())
    await expect(page.getByRole('dialog')).toBeHidden()
    return file
  }
  const first = await publish()
  expect(secretsIn(first.bytes.toString())).toEqual([])
  expect(first.bytes.length).toBeLessThan(1e6)
  await openCrew(app, 'The Magpies')
  await page.getByLabel('New member').fill(MARKUP)
  await page.keyboard.press('Enter')
  await expect(page.getByLabel('New member')).toHaveValue('')
  const { path } = await publish()

  const phone = await web.context.newPage()
  const problems: string[] = []
  phone.on('console', (line) => problems.push(line.text()))
  phone.on('request', (sent) => /^(file|data):/.test(sent.url()) || problems.push(sent.url()))
  await web.context.setOffline(true)
  await phone.setViewportSize({ width: 390, height: 800 })
  await phone.goto(pathToFileURL(path).href)
  await expect(phone.getByRole('listitem').filter({ hasText: 'Changed' }).first()).toContainText(
    'The Magpies',
  )
  for (const link of await phone.getByRole('navigation', { name: 'Pages' }).getByRole('link').all()) {
    await link.click()
    await expect(link).toHaveAttribute('aria-current', 'page')
    const spill = await phone.getByRole('main').evaluate((main) => main.scrollWidth - main.clientWidth)
    expect(spill, await link.innerText()).toBe(0)
  }
  await phone.getByRole('link', { name: 'Search' }).click()
  await phone.getByRole('searchbox').fill('</script>')
  await phone.getByRole('link', { name: 'The Magpies' }).click()
  await expect(phone.getByRole('main')).toContainText(MARKUP)
  expect([await phone.locator('img[src=x], u').count(), problems]).toEqual([0, []])
})

test('quick presses of F8 leave the player window blank', async ({ app }) => {
  const { page } = app
  await openSample(app)
  const screen = await openWindow(app)
  async function pressAt(time: number): Promise<void> {
    await page.evaluate((now) => void (performance.now = () => now), time)
    await page.keyboard.press('F8')
    await settle(app)
  }
  for (const time of [0, 200, 400, 600]) {
    await pressAt(time)
    await expect(onNow(page)).toContainText('Blank')
  }
  await expect(blank(screen)).toBeVisible()
  await pressAt(2000)
  await expect(heading(screen, 'The Halcyon Drift')).toBeVisible()
})

test('F8 takes back a choice that is still on its way to the player window', async ({ app }) => {
  const { page } = app
  await openSample(app)
  const screen = await openWindow(app)
  const worker = await page.evaluateHandle(() => {
    const post = Worker.prototype.postMessage
    const held: (() => void)[] = []
    Worker.prototype.postMessage = function (this: Worker, message: unknown): void {
      held.push(() => post.call(this, message))
    }
    function resume(): void {
      Worker.prototype.postMessage = post
      for (const send of held) send()
    }
    return { held, resume }
  })
  await choose(page, 'Crews')
  await expect.poll(() => worker.evaluate(({ held }) => held.length)).toBeGreaterThan(0)
  await page.keyboard.press('F8')
  await expect(blank(screen)).toBeVisible()
  await worker.evaluate(({ resume }) => resume())
  await Promise.all(
    page.workers().map((each) => each.evaluate(() => new Promise((done) => setTimeout(done)))),
  )
  await settle(app)
  await expect(onNow(page)).toContainText('Blank')
  await expect(blank(screen)).toBeVisible()
})

test('the focus stays on the player window’s button as the window opens and closes', async ({ app }) => {
  const { page } = app
  await openSample(app)
  await button(page, 'Open player window').press('Enter')
  await expect(onNow(page)).toBeFocused()
  await page.keyboard.press('Enter')
  await page.getByRole('menuitem', { name: 'Close player window' }).press('Enter')
  await expect(button(page, 'Open player window')).toBeFocused()
})
