import { expect, test } from 'vitest'
import { changeHull } from '@shared/ships/commands/hull'
import { createShip } from '@shared/ships/commands/ships'
import { grantLicense } from '@shared/gear/commands/licenses'
import { handsGroups } from '@shared/ships/morale/groups'
import ConditionDialog from '@renderer/features/ships/battle/ConditionDialog.vue'
import ShipsScreen from '@renderer/features/ships/ShipsScreen.vue'
import { mountDialog, mountScreen } from '../support/mount'
import { World } from '../support/world'
import { Bridge } from '../unit/ships/bridge'
import { setRole } from '@shared/crews/commands/roles'

test('Enter on a ship in port offers repairs, which a fund pays for', async () => {
  const world = new World().fund(10_000)
  const id = world.run(createShip, { name: 'Tern', maxHull: 100, crewId: world.crewId })
  world.run(changeHull, { shipId: id, kind: 'damage', points: 30 })
  const page = await mountScreen(world.whole, ShipsScreen, { id })
  await page.type('Damage or repairs to Tern', '10')
  await page.press('Enter')
  await page.type('Cost', '25')
  await page.press('Enter')
  const { ships, funds } = page.campaign.state
  expect([ships.get(id)!.hull, funds.get(world.crewId)!.balance]).toEqual([80, 7500])
})

test('an enemy joins in two clicks, takes the next turn, and can be kept', async () => {
  const page = await mountScreen(new Bridge().whole, ShipsScreen)
  await page.click('Add enemy')
  await page.click(/^Pirate raider/)
  await page.click('End turn')
  expect(page.text()).toContain('What befalls Pirate raider')
  await page.click('Keep Pirate raider after the battle')
  await page.click('End battle')
  expect(page.campaign.state).toMatchObject({ ships: { size: 2 }, battles: { size: 0 } })
})

test('a double click on a trigger fires it once, with Roll for me', async () => {
  const page = await mountScreen(new Bridge().whole, ShipsScreen)
  await page.click('Roll for me')
  for (const detail of [1, 2]) await page.click(/^First shot fired/, detail)
  const [battle] = page.campaign.state.battles.values()
  expect(battle).toMatchObject({ steps: [], combatants: [{ tally: { saves: 1 } }] })
})

test('the GM says which of a row’s hands take a condition', async () => {
  const bridge = new Bridge()
  const licenseId = bridge.run(grantLicense, { name: 'Permit', holderId: bridge.idOf('Hands'), lc: 2 })
  const group = handsGroups(bridge.now).find(({ heads }) => heads === 10)
  const page = await mountDialog(bridge.whole, ConditionDialog, { shipId: bridge.shipId, group })
  await page.choose('Which of them', 'Of the 1 holding Permit')
  await page.click('Incapacitated')
  await page.click('Set condition')
  const [battle] = page.campaign.state.battles.values()
  const personId = bridge.whole.licenses.get(licenseId)!.holderId
  expect(battle!.combatants[0]!.cohorts).toMatchObject([{ personId, heads: 1, incapacitated: true }])
})

test('the Party’s ship takes the first turn, whatever it is called', async () => {
  const world = new World()
  const alliesId = world.addCrew('Allies', [{ count: 3 }])
  world.run(setRole, { crewId: alliesId, role: 'allied' })
  world.run(createShip, { name: 'Auk', maxHull: 50, crewId: alliesId })
  world.run(createShip, { name: 'Tern', maxHull: 50, crewId: world.crewId })
  const page = await mountScreen(world.whole, ShipsScreen)
  await page.click('Start battle')
  await page.click('Start battle')
  expect(page.text()).toContain('What befalls Tern')
})
