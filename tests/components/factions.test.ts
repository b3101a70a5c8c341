import { expect, test } from 'vitest'
import { createGoal, type GoalEdit } from '@shared/goals/commands/goals'
import { createJob } from '@shared/jobs/commands/jobs'
import { createPlace } from '@shared/places/commands/places'
import { createFaction } from '@shared/standing/commands/factions'
import FactionsScreen from '@renderer/features/factions/FactionsScreen.vue'
import JobsScreen from '@renderer/features/jobs/JobsScreen.vue'
import NoteField from '@renderer/features/notes/public/NoteField.vue'
import UpkeepScreen from '@renderer/features/upkeep/UpkeepScreen.vue'
import { mountScreen } from '../support/mount'
import { TestCampaign } from '../support/testCampaign'

function world(fields: GoalEdit = {}) {
  const game = new TestCampaign()
  const crewId = game.addCrew('Mob', [{}, {}])
  const factionId = game.run(createFaction, { name: 'Guild' })
  const goalId = game.run(createGoal, { name: 'Coup', factionId, segments: 4, ...fields })
  return { game, crewId, factionId, goalId }
}

test('a clock moves by click and by key, and a full one asks what came of it and what follows', async () => {
  const { game, factionId, goalId } = world()
  const placeId = game.run(createPlace, { name: 'Sable' })
  const page = await mountScreen(game.whole, FactionsScreen, { id: factionId })
  const goal = () => page.campaign.state.goals.get(goalId)!
  const clock = document.querySelector<HTMLElement>('[role=slider]')!
  clock.click()
  clock.click()
  clock.focus()
  await page.press('ArrowDown')
  expect(goal().filled).toBe(1)
  for (let segment = 0; segment < 3; segment++) await page.press('ArrowUp')

  await page.click('What came of it?')
  page.wrapper.findAllComponents(NoteField).at(-1)!.vm.$emit('update:modelValue', 'The Guild rules')
  await page.click('Record it')
  expect(goal().outcome?.note).toBe('The Guild rules')
  await page.click('A place changes hands')
  await page.choose('Place', 'Sable')
  await page.click('Hand it over')
  expect(page.campaign.state.places.get(placeId)?.holderId).toBe(factionId)
})

test('deleting a faction from its page takes its goals along', async () => {
  const { game, factionId } = world()
  const page = await mountScreen(game.whole, FactionsScreen, { id: factionId })
  await page.click('Delete faction')
  expect([page.campaign.state.factions.size, page.campaign.state.goals.size]).toEqual([0, 0])
})

test('the faction turn takes typed dice, refuses impossible ones, and is hidden in a reopened month', async () => {
  const { game, goalId } = world({ pace: 'roll' })
  const page = await mountScreen(game.whole, UpkeepScreen)
  await page.fill('Dice for Coup', '19')
  expect(page.alerts()[0]).toContain('3d6 cannot show 19')
  await page.click('Close month')
  expect(page.campaign.state.campaign.month).toBe(0)
  await page.fill('Dice for Coup', '1 2 2')
  expect(page.text()).toContain('Success by 5')
  await page.click('Close month')
  expect(page.campaign.state.goals.get(goalId)?.filled).toBe(2)
  await page.click('Reopen last month')
  expect(page.text()).not.toContain('Faction turn')
})

test('a job starts out hindering the goal of its target', async () => {
  const { game, crewId, factionId, goalId } = world()
  game.run(createJob, { name: 'Heist', crewId, targetId: factionId })
  const page = await mountScreen(game.whole, JobsScreen)
  await page.click('Help or hinder a goal')
  await page.choose('Goal that it helps or hinders', 'Coup · Guild')
  await page.fill('Segments of Coup', '3')
  expect(page.campaign.state.goals.get(goalId)?.stakes).toMatchObject([{ change: -3 }])
})
