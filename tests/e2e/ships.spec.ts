import { expect, test } from '../support/app'
import { expectAccessible } from '../support/axe'
import { goTo, openSample, saved } from '../support/campaign'
import type { App } from '../support/launch'

const region = (app: App, name: string) => app.page.getByRole('region', { name, exact: true })
const button = (app: App, name: string | RegExp) => app.page.getByRole('button', { name })
const prompt = (app: App) => region(app, 'Roll owed')
const log = (app: App) => region(app, 'What happened, latest first')
const tally = (app: App) => app.page.getByRole('list', { name: 'Conditions aboard' }).getByRole('listitem')
const station = (app: App, name: string) =>
  region(app, 'Stations').getByRole('listitem').filter({ hasText: name }).first()
const trigger = (app: App, name: string) => region(app, 'Triggers').getByRole('button', { name })

/** Types the dice for the roll that is owed, without touching the mouse. */
async function type(app: App, title: string, dice: number | string) {
  await expect(prompt(app).getByRole('heading')).toHaveText(title)
  await expect(prompt(app).getByLabel('Your dice')).toHaveValue('')
  await expect(prompt(app).getByLabel('Your dice')).toBeFocused()
  await app.page.keyboard.insertText(String(dice))
  await app.page.keyboard.press('Enter')
}

async function damage(app: App, ship: string, points: number) {
  await app.page.getByLabel(`Damage or repairs to ${ship}`).fill(String(points))
  await app.page.keyboard.press('Enter')
}

async function endRound(app: App) {
  await expect(prompt(app)).toBeHidden()
  await button(app, 'Next round').click()
}

async function startBattle(app: App) {
  await button(app, 'Start battle').click()
  await app.page.getByRole('dialog').getByRole('button', { name: 'Start battle' }).click()
  await expect(app.page.getByRole('main').getByText('Round 1', { exact: true })).toBeVisible()
}

test('a 110-head ship fights from first shot to surrender, with typed dice and a restart', async ({
  app,
}) => {
  await openSample(app)
  await goTo(app, 'Ships')
  await expect(app.page.getByRole('table', { name: 'Morale triggers' }).getByRole('row')).toHaveCount(13)
  await expectAccessible(app.page)
  await startBattle(app)
  await region(app, 'Resolute').getByRole('button', { name: 'Resolute', exact: true }).click()
  await expect(tally(app)).toHaveText(['110 steady'])
  await expect(region(app, 'Resolute')).toContainText('+5 Will + 1 Chaplain + 2 Officer')

  await expect(trigger(app, 'First shot fired')).toContainText('DC 10 95%')
  await trigger(app, 'First shot fired').click()
  await type(app, 'First shot fired, DC 10', 21)
  await expect(prompt(app).getByRole('alert')).toContainText('A d20 cannot show 21')
  await prompt(app).getByLabel('Your dice').clear()
  await type(app, 'First shot fired, DC 10', 1)
  await expect(region(app, 'Resolute')).toContainText('−1 on station checks next round')
  await endRound(app)
  await expect(station(app, 'Gunnery')).toContainText('Gunnery −1')

  await trigger(app, 'Critical hit on bridge').click()
  await type(app, 'Critical hit on bridge, DC 14', 5)
  await type(app, 'Crew saves, DC 13', `${'18 '.repeat(69)}${'2 '.repeat(40)}`)
  await type(app, 'Rounds Shaken', 3)
  await expect(tally(app)).toHaveText(['70 steady', '40 Shaken, 3 rounds'])
  await expect(region(app, 'Resolute')).toContainText('2 of 3 to cascade')
  await endRound(app)

  await damage(app, 'Resolute', 52)
  await type(app, '50% hull, DC 14', 10)
  await expect(log(app)).toContainText('fails “50% hull” by 1 (10 + 3 = 13 against DC 14)')
  await expect(log(app)).toContainText('Morale cascades')
  await saved(app)
  await app.restart()
  await goTo(app, 'Ships')

  await expectAccessible(app.page)
  await prompt(app).getByLabel('Your dice').focus()
  await type(app, 'Rounds Frightened', 3)
  await type(app, 'Surrender check, DC 15', 12)
  await expect(tally(app)).toHaveText(['1 steady', '109 Frightened, 3 rounds'])
  await expect(station(app, 'Gunnery')).toContainText('Gunnery −5Frightened −4, 50% hull −1')

  // The hit and its three prompts are one step, although a restart came between them.
  await button(app, 'Undo').click()
  await expect(tally(app)).toHaveText(['70 steady', '40 Shaken, 2 rounds'])
  await expect(region(app, 'Resolute')).toContainText('100 / 100')
  await expect(region(app, 'Resolute')).toContainText('2 of 3 to cascade')
  await expect(log(app)).not.toContainText('50% hull')
  await button(app, 'Redo').click()
  await expect(tally(app)).toHaveText(['1 steady', '109 Frightened, 3 rounds'])
  await endRound(app)

  await trigger(app, 'Hull breach visible').click()
  await type(app, 'Hull breach visible, DC 12', 4)
  await type(app, 'Rounds Frightened', 1)
  await expect(tally(app)).toHaveText(['1 steady', '109 Panicked, 2 rounds'])
  await expect(station(app, 'Gunnery')).toContainText('Abandoned')
  await expect(region(app, 'People')).toContainText('fleeing')
  await app.page.getByLabel('No escape').check()
  await expect(region(app, 'People')).toContainText('cowering, no actions')

  await damage(app, 'Resolute', 39)
  await type(app, '25% hull, DC 15', 19)
  await expect(region(app, 'Resolute')).toContainText('Surrender as this round ends')
  await app.page.getByLabel('Combat action taken').check()
  await endRound(app)
  await type(app, '10% hull (derelict), DC 16', 15)
  await type(app, 'Surrender check, DC 18', 19)
  await expect(region(app, 'Resolute')).toContainText('Surrendered')
  await expect(trigger(app, 'Boarded')).toBeDisabled()
  await expectAccessible(app.page)

  await button(app, 'End battle').click()
  await expect(app.page.getByRole('list', { name: 'Ships' })).toContainText('9 / 100')
  await goTo(app, 'Journal')
  await app.page.getByLabel('Show bookkeeping').check()
  await expect(app.page.getByRole('main')).toContainText(
    'Resolute surrendered: hull from 100 to 9 of 100, 5 of 6 trigger saves failed, 1 cascade.',
  )
})

test('a GM fits out a ship, meets a quick enemy, and overrules the dice', async ({ app }) => {
  const dialog = app.page.getByRole('dialog')
  const assign = async (opener: string, who: string) => {
    await button(app, opener).click()
    await dialog.getByLabel('Who', { exact: true }).selectOption({ label: who })
    await dialog.getByRole('button', { name: 'Assign' }).click()
    await expect(dialog).toBeHidden()
  }
  await openSample(app)
  await goTo(app, 'Ships')
  await button(app, 'More for Tin Promise').click()
  await app.page.getByRole('menuitem', { name: 'Delete' }).click()
  await button(app, 'New ship').click()
  await dialog.getByLabel('Name').fill('Jackdaw')
  await dialog.getByLabel('Crew').selectOption({ label: 'The Magpies' })
  await dialog.getByLabel('Hull points').fill('0')
  await dialog.getByRole('button', { name: 'Add ship' }).click()
  await expect(dialog.getByRole('alert')).toContainText('Hull points must be a whole number')
  await dialog.getByLabel('Hull points').fill('40')
  await dialog.getByRole('button', { name: 'Add ship' }).click()

  await button(app, 'Remove Bram Halloran from the chain').click()
  await expect(button(app, 'Move Bram Halloran up')).toBeHidden()
  await assign('Add to the chain of command', 'Wick')
  await assign('Give someone the Inspire Resilience aura', 'Doctor Osei')
  await assign('Post someone to Gunnery', 'Bram Halloran')
  await app.page.getByLabel('Will bonus of Wick').fill('+7')
  await app.page.keyboard.press('Enter')
  await expectAccessible(app.page)
  await button(app, 'All ships').click()
  await startBattle(app)

  const jackdaw = region(app, 'Jackdaw')
  await jackdaw.getByRole('button', { name: 'Jackdaw', exact: true }).click()
  await trigger(app, 'Captain incapacitated').click()
  await expect(prompt(app)).toContainText('Wick saves at +9 and needs 5 or more (80%)')
  await type(app, 'Captain incapacitated, DC 14', 4)
  await type(app, 'Rounds Shaken', 2)
  await expect(station(app, 'Gunnery')).toContainText('Gunnery −2')
  await button(app, 'Bring back Ines').click()
  await expect(station(app, 'Gunnery')).toContainText('Gunnery +0')

  await trigger(app, 'Boarded').click()
  await type(app, 'Boarded, DC 14', 8)
  await prompt(app).getByText('Some roll their own d20').click()
  await prompt(app).getByLabel('The d20 of Bram Halloran').fill('1')
  await button(app, 'Roll this and all that follows').click()
  await expect(station(app, 'Gunnery')).toContainText('Gunnery −4')
  await button(app, 'Set the condition of Bram').click()
  await dialog.getByLabel('Condition').selectOption({ label: 'Shaken' })
  await dialog.getByRole('button', { name: 'Set condition' }).click()
  await expect(station(app, 'Gunnery')).toContainText('Gunnery −2')

  await button(app, 'Add ship').click()
  await app.page.getByRole('menuitem', { name: 'Quick ship' }).click()
  await dialog.getByLabel('Headcount').fill('1,000')
  await dialog.getByRole('button', { name: 'Add ship' }).click()
  const enemy = region(app, 'Enemy ship')
  await enemy.getByRole('button', { name: 'Enemy ship', exact: true }).click()
  await expect(tally(app)).toHaveText(['1,000 steady'])
  await button(app, 'Demand Surrender').click()
  await type(app, 'Surrender check, DC 15', 14)
  await enemy.getByRole('button', { name: 'Overrule' }).click()
  await expect(enemy).not.toContainText('Surrendered')
  await expect(button(app, 'Demand Surrender')).toBeDisabled()

  await app.page.setViewportSize({ width: 853, height: 480 })
  const people = region(app, 'People').getByRole('group')
  await expect.poll(() => people.evaluate((table) => table.scrollWidth - table.clientWidth)).toBe(0)

  await app.page.getByLabel('Roll for me').check()
  await button(app, 'Roll 1d12').click()
  await expect(log(app)).toContainText(/Enemy ship: .*The (captain|first mate) (passes|fails) “/)
  await expect(prompt(app)).toBeHidden()
})

test('the cursor goes from Next round to the first turn, unless turns are not kept', async ({ app }) => {
  await openSample(app)
  await goTo(app, 'Ships')
  await startBattle(app)
  await button(app, 'Next round').press('Enter')
  await expect(app.page.getByRole('main').getByText('Round 2', { exact: true })).toBeVisible()
  await expect(button(app, 'Next round')).toBeFocused()
  for (let ship = 0; ship < 3; ship++) await button(app, 'End turn').click()
  await expect(button(app, 'Next round')).toBeFocused()
  await app.page.keyboard.press('Enter')
  await expect(button(app, 'End turn')).toBeFocused()
})
