import { expect, test } from 'vitest'
import { createFaction } from '@shared/standing/commands/factions'
import { reputationOf } from '@shared/standing/reputation'
import ReputationScreen from '@renderer/features/reputation/ReputationScreen.vue'
import { mountScreen } from '../support/mount'
import { TestCampaign } from '../support/testCampaign'

async function grid() {
  const test = new TestCampaign()
  const crews = ['A', 'B', 'C'].map((name) => test.addCrew(name))
  const factions = ['Guild', 'Navy'].map((name) => test.run(createFaction, { name, kind: 'other' }))
  const page = await mountScreen(test.whole, ReputationScreen)
  const values = () =>
    factions.map((id) => crews.map((crewId) => reputationOf(page.campaign.state, crewId, id)))
  return { ...page, values }
}

test('a typed cell is saved, and a refused one says why', async () => {
  const page = await grid()
  await page.fill('A with Guild', '2')
  await page.fill('A with Guild', 'nine')
  expect(page.alerts()).toHaveLength(1)
  expect(page.values()[0]).toEqual([2, null, null])
})

test('a new faction needs a name', async () => {
  const page = await grid()
  await page.click('New faction')
  await page.press('Enter')
  expect(page.alerts()).toEqual(['A faction’s name cannot be empty.'])
  await page.type('Name', 'Choir')
  await page.click(/^(Add|Create)/)
  expect(page.isDialogOpen()).toBe(false)
  expect(page.campaign.state.factions.size).toBe(3)
})
