import { expect, test } from 'vitest'
import { attackOf } from '@shared/arms/blank'
import { runningEncounter } from '@shared/encounter/actions'
import EncounterScreen from '@renderer/features/encounter/EncounterScreen.vue'
import FightsUnderway from '@renderer/features/encounter/public/FightsUnderway.vue'
import RollDialog from '@renderer/features/encounter/RollDialog.vue'
import StressDialog from '@renderer/features/encounter/StressDialog.vue'
import { useCampaign } from '@renderer/stores/campaign'
import { mountDialog, mountScreen } from '../support/mount'
import { beta, Scene } from '../unit/encounter/scene'
import { rollAllOwed } from '@shared/encounter/commands/answers'
import { makeAttack } from '@shared/encounter/commands/attack'
import { setMemberState } from '@shared/crews/commands/members'

function fight() {
  const rifle = attackOf({ name: 'Rifle', kind: 'ranged', damage: '2d', level: 12 })
  const scene = new Scene([
    { name: 'Ada', attacks: [rifle] },
    { count: 3, attacks: [rifle] },
  ])
  const foeId = scene.addCrew('Foes', [{ count: 20, dx: 8, dr: 2 }])
  scene.set({ role: 'opposition' }, foeId)
  scene.begin(foeId)
  return { scene, foeId }
}

type Page = Awaited<ReturnType<typeof mountScreen>>
const focused = () => document.activeElement as HTMLElement

async function enter(page: Page, dice: string) {
  expect(focused()).toBe(page.field('Your dice'))
  await page.type('Your dice', dice)
  await page.press('Enter')
}

test('an attack goes from hit to injury by keyboard, and one Undo takes it back', async () => {
  const { scene, foeId } = fight()
  const page = await mountScreen(scene.whole, EncounterScreen)
  await page.click('Attack')
  for (const dice of ['11', '12', '3 3']) await enter(page, dice)
  expect(page.campaign.state.crews.get(foeId)!.lost.hp).toBe(16)
  expect(focused()).toBe(page.button('Done'))
  await page.campaign.travel('undo')
  expect(page.campaign.state.crews.get(foeId)!.lost.hp).toBe(0)
  expect(runningEncounter(page.campaign.state)!.actions).toEqual({})
})

test('Roll it all uses typed dice, and Repeat is then one click', async () => {
  const page = await mountScreen(fight().scene.whole, EncounterScreen)
  await page.click('Attack')
  await page.type('Your dice', '17')
  await page.click('Roll it all')
  expect(page.text()).toContain('Rolled 17 against 12')
  await page.click('Done')
  await page.click('Repeat')
  expect(page.isDialogOpen()).toBe(false)
  expect(page.text().match(/Crew attacked Foes/g)).toHaveLength(2)
})

test('a refused modifier stops the roll', async () => {
  const page = await mountScreen(fight().scene.whole, EncounterScreen)
  await page.click('Attack')
  await page.type('Modifiers to hit', '2x')
  await page.click('Roll it all')
  expect(page.text()).not.toContain('attacked')
})

test('after a damage roll, the keyboard is on Apply', async () => {
  const { scene } = fight()
  const page = await mountDialog(scene.whole, RollDialog, { crewId: scene.crewId, kind: 'swing' })
  await enter(page, '4')
  expect(focused()).toBe(page.button('Apply 12 to Foes'))
  expect(page.text()).not.toContain('dealt')
})

test('Roll again leaves out those who were left out', async () => {
  const { scene } = fight()
  const page = await mountDialog(scene.whole, RollDialog, { crewId: scene.crewId, kind: 'st' })
  await page.click('Ada')
  page.field('Your dice').focus()
  await enter(page, '9')
  await page.click('Roll again')
  expect(page.field('Ada').checked).toBe(false)
  expect(page.text()).toContain('3 of 4 in action')
})

test('choosing a cause of stress keeps the SP that were typed', async () => {
  const scene = beta()
  const page = await mountDialog(scene.whole, StressDialog, { condition: scene.condition })
  await page.fill('SP lost', '4')
  await page.choose('Cause', 'A failed Fright Check')
  await page.click('Lose SP')
  expect(page.campaign.state.crews.get(scene.crewId)!.lost.sp).toBe(4)
})

test('a roll that is owed outside an encounter leads to its crew', async () => {
  const scene = beta().startAt(20)
  scene.hit(5)
  const page = await mountScreen(scene.whole, FightsUnderway)
  expect(page.button(/A roll is owed/).getAttribute('href')).toBe(`#/crews/${scene.crewId}`)
})

test('the GM says which of the weakest collapses', async () => {
  const scene = new Scene([{ name: 'Ada' }, { name: 'Deckhands', count: 3 }, { name: 'Ox', ht: 14 }]).startAt(
    0,
  )
  scene.begin()
  const page = await mountScreen(scene.whole, EncounterScreen)
  const choice = 'Who collapses on a failure'
  expect(page.field(choice).textContent).not.toContain('Ox')
  await page.choose(choice, 'One of Deckhands')
  await page.type('Your dice', '16')
  await page.press('Enter')
  const out = [...page.campaign.state.people.values()].filter(({ state }) => state === 'out')
  expect(out).toMatchObject([{ name: 'Deckhands', count: 1 }])
})

test('Repeat rolls at once after the app’s dice, and waits for the GM’s own', async () => {
  const { scene, foeId } = fight()
  scene.run(makeAttack, { crewId: scene.crewId, targetId: foeId, dice: [17] })
  const page = await mountScreen(scene.whole, EncounterScreen)
  const attacks = () =>
    runningEncounter(page.campaign.state)!.actions[scene.roster(scene.crewId)[0]!.id]!.length
  await page.click('Repeat')
  expect(attacks()).toBe(1)
  await page.press('Enter')
  await page.click('Done')
  if (page.campaign.state.prompts.size > 0)
    await page.campaign.dispatch(rollAllOwed, { crewId: foeId, choose: true })
  await page.click('Repeat')
  expect(attacks()).toBe(3)
  expect(page.text()).toContain('Crew: attack on Foes')
})

test('Attack again is aimed at the one who was just hit', async () => {
  const { scene, foeId } = fight()
  const page = await mountScreen(scene.whole, EncounterScreen)
  await page.click('Attack')
  await page.choose('Attacker', 'Ada')
  await page.choose('Aimed at', `One of ${scene.roster(foeId)[0]!.name} ×20`)
  for (const next of ['Attack again', 'Done']) {
    page.field('Your dice').focus()
    for (const dice of ['11', '12', '2 2']) await enter(page, dice)
    await page.click(next)
  }
  const hurt = [...page.campaign.state.people.values()].filter(({ injury }) => injury > 0)
  expect(hurt).toMatchObject([{ count: 1, injury: 4 }])
})

test('the cursor follows the turn, to Next round and on into that round', async () => {
  const page = await mountScreen(fight().scene.whole, EncounterScreen)
  const place = () => [
    focused().closest('section')?.getAttribute('aria-label'),
    focused().textContent?.trim(),
  ]
  expect(place()).toEqual(['Crew', 'Attack'])
  await page.click('End turn')
  expect(place()).toEqual(['Foes', 'Attack'])
  await page.click('End turn')
  expect(focused()).toBe(page.button('Next round'))
  await page.click('Next round')
  expect(place()).toEqual(['Crew', 'Attack'])
  await page.click('End turn')
  await useCampaign().travel('undo')
  await page.settle()
  expect(place()).toEqual(['Crew', 'Attack'])
})

test('a crew whose members are all down says so, in place of its scores', async () => {
  const { scene, foeId } = fight()
  scene.run(setMemberState, { personIds: scene.roster(foeId).map(({ id }) => id), state: 'out' })
  const page = await mountScreen(scene.whole, EncounterScreen)
  const card = document.querySelector('section[aria-label=Foes]')!.textContent
  expect(card).toContain('All down')
  expect(card).not.toMatch(/Dodge|Speed|take part/)
  expect(page.text()).toContain('Friendly side holds the field')
})
