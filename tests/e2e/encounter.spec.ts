import { startEncounter } from '@shared/encounter/commands/encounter'
import type { Locator } from '@playwright/test'
import { attackOf } from '@shared/arms/blank'
import { expect, test } from '../support/app'
import { expectAccessible } from '../support/axe'
import { goTo, openCampaign, openCrew, openSample, saved } from '../support/campaign'
import type { App } from '../support/launch'
import { TestCampaign } from '../support/testCampaign'

const panel = (app: App, name: string) => app.page.getByRole('region', { name, exact: true })
const dialog = (app: App) => app.page.getByRole('dialog').last()
const log = (app: App) => app.page.getByRole('main').getByRole('log')
const button = (within: Locator, name: string | RegExp) => within.getByRole('button', { name, exact: true })
const press = (app: App, name: string) => app.page.getByRole('button', { name, exact: true }).click()

async function start(app: App, ...crews: string[]) {
  await goTo(app, 'Encounter')
  for (const name of crews) await app.page.getByRole('checkbox', { name }).check()
  await press(app, 'Start encounter')
  await expect(panel(app, crews[0]!)).toBeVisible()
}

async function typeDice(within: Locator, dice: string) {
  await within.getByLabel('Your dice').fill(dice)
  await within.getByLabel('Your dice').press('Enter')
}

async function hit(app: App, within: Locator, damage: number) {
  await button(within, 'Hit').click()
  await dialog(app).getByLabel('Damage', { exact: true }).fill(String(damage))
  await press(app, 'Apply hit')
  await expect(dialog(app)).toBeHidden()
}

const expectHp = (within: Locator, text: string) =>
  expect(within.getByRole('meter', { name: 'HP left' })).toHaveAttribute('aria-valuetext', text)

test('tear gas puts two of four out of action and breaks their teamwork', async ({ app }) => {
  const table = new TestCampaign()
  table.addCrew('Breachers', [
    { name: 'Ada', ht: 10 },
    { name: 'Bo', ht: 11 },
    { name: 'Cy', ht: 9 },
    { name: 'Di', ht: 10 },
  ])
  await openCampaign(app, table.whole)
  await start(app, 'Breachers')
  const crew = panel(app, 'Breachers')

  await button(crew, 'HT 10').press('Enter')
  await expect(dialog(app).getByRole('group', { name: 'Target' })).toHaveText(/^Target\s*10$/)
  await expect(dialog(app).getByRole('group', { name: 'Chance' })).toHaveText(/^Chance\s*50%$/)
  await expect(dialog(app)).toContainText('40 ÷ 4 heads')
  await expectAccessible(app.page)
  await typeDice(dialog(app), '19')
  await expect(dialog(app).getByRole('alert')).toContainText('3d6 cannot show 19')
  await typeDice(dialog(app), '3 4 5')
  await expect(dialog(app).getByRole('status')).toContainText('Failure by 2')
  await expect(dialog(app).getByRole('log')).toContainText('The failure falls on Cy and Ada.')
  await button(dialog(app), 'Put out of action').click()
  await press(app, 'Done')
  await expect(crew).toContainText('2 of 4 in action')
  await expect(crew).toContainText('Teamwork is broken')

  await button(crew, /^ST /).click()
  await expect(dialog(app).getByRole('status')).toContainText('No collective actions. Teamwork is broken')
  await expect(dialog(app).getByLabel('Your dice')).toBeFocused()
  await typeDice(dialog(app), '9 11')
  await expect(dialog(app).getByRole('log')).toContainText('1 of 2 rolls failed. Di failed')
  await press(app, 'Done')

  await press(app, 'Undo')
  await press(app, 'Undo')
  await expect(crew).toContainText('4 of 4 in action')
  await expect(log(app)).not.toContainText('against 10')
})

test('a Gamma crew goes from full health to dissolved, through a restart', async ({ app }) => {
  const table = new TestCampaign()
  table.addCrew('Mob', [
    { name: 'Rioters', count: 29 },
    { name: 'Old Tom', ht: 10, st: 11 },
  ])
  await openCampaign(app, table.whole)
  await start(app, 'Mob')
  const mob = () => panel(app, 'Mob')
  const prompt = (name: string) => mob().getByRole('group', { name, exact: true })
  await expect(mob()).toContainText('Gamma ×6')

  await hit(app, mob(), 21)
  await button(prompt('Share out the damage'), 'Choose who').click()
  await press(app, 'Clear')
  await dialog(app).getByLabel('Damage to Rioters').fill('13')
  await press(app, 'Share out')
  await expect(dialog(app).getByRole('alert')).toContainText('must come to 21')
  await dialog(app).getByLabel('Damage to Old Tom').fill('8')
  await press(app, 'Share out')
  await expect(mob()).toContainText('Impaired · HP 3/11')
  await expectHp(mob(), '60 of 60')
  await press(app, 'Undo')
  await expect(mob()).toContainText('HP 11/11')

  await hit(app, mob(), 20)
  await hit(app, mob(), 20)
  await expect(mob()).toContainText('Beta ×3')
  await expect(mob().getByLabel('Your dice')).toBeFocused()
  await expect(app.page.getByRole('button', { name: 'Next round' })).toBeDisabled()
  await expectAccessible(app.page)
  await typeDice(prompt('Fright Check under half HP'), '11')
  await expect(prompt('Extra damage')).toBeVisible()
  await saved(app)
  await app.restart()
  await goTo(app, 'Encounter')
  await expect(prompt('Extra damage').getByLabel('Your dice')).toBeFocused()
  await typeDice(prompt('Extra damage'), '4')
  await typeDice(prompt('Fright Check under a third of HP'), '12')
  await button(mob(), 'Cannot flee').click()
  await expectHp(mob(), '16 of 60')
  await expect(button(mob(), 'DX 5')).toBeVisible()

  await press(app, 'Undo')
  await expectHp(mob(), '40 of 60')
  await press(app, 'Redo')
  await expectHp(mob(), '16 of 60')

  await hit(app, mob(), 16)
  await typeDice(prompt('HT against collapse'), '10')
  await expect(log(app)).toContainText('10 against 10, success by 0')
  await press(app, 'Next round')
  await typeDice(prompt('HT against collapse'), '15')
  await expect(mob()).toContainText('29 of 30 in action')
  for (const damage of [20, 20, 20]) await hit(app, mob(), damage)
  await typeDice(prompt('HT against dissolving'), '6 6 1')
  await expectHp(mob(), '-60 of 60')
  await expect(log(app)).toContainText('Mob dissolved.')

  await button(mob(), 'Recover').click()
  await press(app, 'Everything')
  await button(dialog(app), 'Recover').click()
  await expect(mob()).toContainText('Gamma ×6')
  await expect(mob()).toContainText('30 of 30 in action')
})

test('one crew’s damage lands on another, and stress names who must hold on', async ({ app }) => {
  await openSample(app)
  await start(app, 'Dock Nine Mob', 'The Magpies')
  await expect(app.page.getByRole('main').getByRole('heading', { level: 2 })).toHaveText([
    'The Magpies',
    'Dock Nine Mob',
  ])
  const [magpies, mob] = [panel(app, 'The Magpies'), panel(app, 'Dock Nine Mob')]

  await button(magpies, /^Thrust /).click()
  await dialog(app).getByLabel('Weapon modifier').fill('heavy')
  await press(app, 'Roll 1d6')
  await expect(dialog(app)).toContainText('Type whole numbers, such as')
  await dialog(app).getByLabel('Weapon modifier').fill('+2 -1')
  await button(dialog(app), 'None').click()
  await expect(button(dialog(app), 'Roll on own scores')).toBeVisible()
  await button(dialog(app), 'All').click()
  await dialog(app).getByRole('checkbox', { name: 'Wick' }).uncheck()
  await typeDice(dialog(app), '4')
  await press(app, 'Apply 15 to Dock Nine Mob')
  await expect(dialog(app).getByRole('log')).toContainText('leaving 45 HP')
  await press(app, 'Done')
  await expectHp(mob, '45 of 60')
  await expect(magpies.getByRole('group', { name: 'Bram Halloran: 2 actions left' })).toBeVisible()
  await expect(magpies).toContainText('5 gave an action, 4 needed')

  await button(magpies, 'Stress').click()
  await dialog(app).getByLabel('SP lost').fill('6')
  await press(app, 'Lose SP')
  await typeDice(magpies.getByRole('group', { name: 'Self-control' }), '8 10')
  await expect(log(app)).toContainText('set off Claustrophobia in Tamsin Rook')
})

test('an attack waits through a restart, undoes as one, and six crews fit on the screen', async ({ app }) => {
  const table = new TestCampaign()
  const attacks = [attackOf({ name: 'Rifle', kind: 'ranged', damage: '1d', level: 12 })]
  const names = ['Marines', 'Guards', 'Hounds', 'Mob', 'Pirates', 'Raiders']
  for (const name of names) table.addCrew(name, [{ count: 20, dr: 2, attacks }])
  await openCampaign(app, table.whole)
  await goTo(app, 'Encounter')
  for (const name of names.slice(1))
    await app.page.getByLabel(`Side of ${name}`).selectOption({ label: 'Hostile' })
  await start(app, ...names)
  await button(panel(app, 'Marines'), 'Attack').click()
  await expectAccessible(app.page)
  await typeDice(dialog(app), '12')
  await typeDice(dialog(app).getByRole('group', { name: 'Dodge' }), '9')
  await expect(dialog(app).getByRole('group', { name: 'Damage odds' })).toContainText('4 to 34')
  await saved(app)
  await app.restart()
  await app.page.getByRole('navigation', { name: 'Under way' }).getByText('Roll owed').click()
  await typeDice(panel(app, 'Guards'), '3')
  await expectHp(panel(app, 'Guards'), '44 of 60')
  for (const name of names) await expect(panel(app, name)).toBeInViewport({ ratio: 0.99 })
  await expectAccessible(app.page)
  await press(app, 'Undo')
  await expectHp(panel(app, 'Guards'), '60 of 60')
  await expect(log(app)).not.toContainText('attacked')
})

test('XP buys a technique that applies in a roll from the sheet', async ({ app }) => {
  const table = new TestCampaign()
  table.addCrew('Choir', [
    { name: 'Ada', will: 14, xp: 4 },
    { name: 'Singers', count: 3, will: 9 },
  ])
  await openCampaign(app, table.whole)
  await openCrew(app, 'Choir', 'Experience')

  await press(app, 'Award XP')
  await dialog(app).getByLabel('XP', { exact: true }).fill('6')
  await press(app, 'Award')
  await press(app, 'Donate')
  await dialog(app).getByLabel('XP', { exact: true }).fill('4')
  await press(app, 'Donate')
  await expect(app.page.getByRole('heading', { name: '10 unspent XP' })).toBeVisible()
  await press(app, 'Learn a technique')
  await dialog(app).getByLabel('Start from').selectOption({ label: 'Eyes on Me (10 XP)' })
  await press(app, 'Learn')
  await expect(app.page.getByRole('heading', { name: '0 unspent XP', exact: true })).toBeVisible()
  await expectAccessible(app.page)

  await app.page.getByRole('button', { name: /^Will 14/i }).click()
  await press(app, 'Roll 3d6')
  await expect(dialog(app).getByRole('status')).toContainText('against 14')
})

test('a specialist’s own attack deals their own damage, and Undo stops at a change between two rolls', async ({
  app,
}) => {
  const table = new TestCampaign()
  table.addCrew('Pair', [
    { name: 'Ox', st: 19 },
    { name: 'Wren', skills: [{ name: 'Saber', level: 14, attribute: 'dx' }] },
  ])
  await openCampaign(app, table.whole)
  await start(app, 'Pair')
  const pair = panel(app, 'Pair')
  const prompt = (name: string) => pair.getByRole('group', { name, exact: true })

  await button(pair, /^Skill /).click()
  await dialog(app).getByLabel('How').selectOption({ label: 'On own scores' })
  await dialog(app).getByLabel('Skill', { exact: true }).selectOption({ label: 'Saber' })
  await expect(dialog(app)).toContainText('14 (Wren)')
  await typeDice(dialog(app), '14')
  await press(app, 'Swing damage')
  await typeDice(dialog(app), '4')
  await expect(dialog(app).getByRole('status')).toHaveText('4 damage')
  await press(app, 'Done')

  await hit(app, pair, 10)
  await hit(app, pair, 6)
  await typeDice(prompt('Fright Check under half HP'), '11')
  await expect(prompt('Extra damage')).toBeVisible()
  await pair.getByRole('group', { name: 'Ox: 3 actions left' }).getByRole('button').first().click()
  await expect(pair.getByRole('group', { name: 'Ox: 2 actions left' })).toBeVisible()
  await typeDice(prompt('Extra damage'), '2')
  await expectHp(pair, '12 of 30')
  await press(app, 'Undo')
  await expect(prompt('Extra damage')).toBeVisible()
  await press(app, 'Undo')
  await expect(pair.getByRole('group', { name: 'Ox: 3 actions left' })).toBeVisible()
  await press(app, 'Undo')
  await expectHp(pair, '20 of 30')
  await expect(prompt('Extra damage')).toBeHidden()
})

test('five crews on one side fit the smallest window', async ({ app }) => {
  const table = new TestCampaign()
  const crewIds = ['Heroes', 'A', 'B', 'C', 'D', 'E'].map((name) => table.addCrew(name, [{ count: 9 }]))
  table.edit((tx) => crewIds.slice(1).forEach((id) => tx.patch('crews', id, { role: 'opposition' })))
  table.run(startEncounter, { crewIds })
  await openCampaign(app, table.whole)
  await app.page.setViewportSize({ width: 960, height: 640 })
  await goTo(app, 'Encounter')
  const foes = app.page.getByRole('group', { name: 'Hostile side' }).getByRole('button', { name: 'Attack' })
  await expect(foes).toHaveCount(5)
  for (const attack of await foes.all()) await expect(attack).toBeInViewport({ ratio: 1 })
})
