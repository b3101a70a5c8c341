import { type App, expect, test } from '../support/app'
import { goTo, openCampaign, openCrew, openSample } from '../support/campaign'
import { workedExample } from '../support/money'
import { backupsOf, button, campaignIn, DISASTERS, recover } from '../support/storage'
import { TestCampaign } from '../support/testCampaign'

test.use({ timedBackups: false })

/** Windows has no such signals. There, the end of the session is what asks an app to quit. */
const signal = (app: App, name: string) =>
  app.inMain(({ BrowserWindow }, sent) => {
    const endSession = () => BrowserWindow.fromId(1).emit('query-session-end', { preventDefault() {} })
    setTimeout(() => (process.platform === 'win32' ? endSession() : process.kill(process.pid, sent)), 10)
  }, name)

test('after a file has been written, a signal still saves what is typed and backs it up', async ({ app }) => {
  await openSample(app)
  let name = 'The Magpies'
  for (const sent of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
    await app.save('any.crewbook', () => app.menu('Export campaign'))
    await openCrew(app, name)
    name = `Typed before ${sent}`
    await app.page.getByLabel('Crew name', { exact: true }).fill(name)
    await app.quit(() => signal(app, sent))
    expect([...campaignIn(backupsOf(app).at(-1)!).crews.values()].map((crew) => crew.name)).toContain(name)
    await app.start()
  }
  await openCrew(app, name)
})

test('a prompt that is waiting at a quit is there again, even from the last backup alone', async ({
  app,
}) => {
  const table = new TestCampaign()
  table.addCrew('Mob', [{ name: 'Rioters', count: 30 }])
  await openCampaign(app, table.whole)
  await goTo(app, 'Encounter')
  await app.page.getByRole('checkbox', { name: 'Mob' }).check()
  await button(app.page, 'Start encounter').click()
  await button(app.page, 'Hit').click()
  await app.page.getByLabel('Damage', { exact: true }).fill('21')
  await button(app.page, 'Apply hit').click()
  const prompt = () => app.page.getByRole('main').getByRole('group', { name: 'Share out the damage' })
  await expect(prompt()).toContainText('21 damage')
  await app.quit(() => signal(app, 'SIGTERM'))

  DISASTERS.deleted(app)
  await app.start()
  await recover(app.page)
  await goTo(app, 'Encounter')
  await expect(prompt()).toContainText('21 damage')
})

test('changes to the upkeep preview, one still being typed, are in the backup that a quit makes', async ({
  app,
}) => {
  await openCampaign(app, workedExample().table.whole)
  await goTo(app, 'Upkeep')
  await app.page.getByLabel('Handling: Lodging').selectOption('Skip')
  await app.page.getByLabel('Amount: Payment on Ship loan').fill('123')
  await app.quit(() => signal(app, 'SIGTERM'))

  DISASTERS.deleted(app)
  await app.start()
  await app.page.evaluate(() => localStorage.clear())
  await recover(app.page)
  await goTo(app, 'Upkeep')
  await expect(app.page.getByRole('row', { name: 'Lodging' })).toContainText('Skipped')
  await expect(app.page.getByLabel('Amount: Payment on Ship loan')).toHaveValue('$123.00')
})
