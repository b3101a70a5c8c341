import { expect, test, vi } from 'vitest'
import { sampleCampaign } from '@resources/sample'
import { archiveCrew } from '@shared/crews/commands/crews'
import { headsOf, rosterOf } from '@shared/crews/roster'
import EncounterScreen from '@renderer/features/encounter/EncounterScreen.vue'
import { mountScreen } from '../support/mount'
import { createJob } from '@shared/jobs/commands/jobs'

const open = () => mountScreen(sampleCampaign('sample'), EncounterScreen)
type Page = Awaited<ReturnType<typeof open>>

const made = ({ campaign: { state } }: Page) =>
  [...state.crews.values()]
    .filter(({ temporary }) => temporary)
    .map((crew) => `${headsOf(rosterOf(state, crew))} ${crew.name}`)

test('40 veteran marines join a running fight, and a refused size adds nobody', async () => {
  const page = await open()
  await page.click('Start Trouble at the fuel depot')
  await page.click('Add opposition')
  await page.fill('How many', 'forty')
  await page.click('Add 20 marines')
  expect(made(page)).toEqual(['6 Thugs', '4 Green guards'])

  await page.type('How many', '40')
  page.field('Veteran').click()
  await page.settle()
  await page.click('Add 40 veteran marines')
  expect(made(page)).toContain('40 Veteran marines')
  expect(page.isDialogOpen()).toBe(false)

  await page.click('End encounter')
  expect(made(page)).toEqual([])
  await page.campaign.travel('undo')
  expect(made(page)).toHaveLength(3)
})

test('a scene is prepared, edited and started', async () => {
  const page = await open()
  await page.click('The Magpies')
  await page.click('Add 24 pirates')
  await page.choose('Quality of the Pirates', 'Elite')
  await page.click('Prepare for later')
  await page.fill('Name', 'Boarders')
  await page.click('Save for later')
  await page.click('Edit Boarders')
  await page.fill('How many Pirates', '9')
  await page.click('Save for later')
  expect(page.campaign.state.preparedEncounters.size).toBe(2)
  await page.click('Start Boarders')
  expect(made(page)).toEqual(['9 Elite pirates'])
  expect([...page.campaign.state.encounters.values()][0]!.combatants.map(({ side }) => side)).toEqual([
    'friendly',
    'hostile',
  ])
})

test('a crew that was archived since can be taken out of a prepared encounter', async () => {
  const page = await open()
  const prepared = () => [...page.campaign.state.preparedEncounters.values()][0]!
  await page.campaign.dispatch(archiveCrew, { crewId: prepared().crews[0]!.crewId, archived: true })
  await page.click('Edit Trouble at the fuel depot')
  expect(page.text()).toContain('Cannot take part')
  await page.click('The Magpies')
  await page.click('Save for later')
  expect(prepared().crews).toEqual([])
})

test('the first template brings the Party into an empty scene', async () => {
  const page = await open()
  await page.click('Add 24 pirates')
  await page.click('Start encounter')
  const { crews, encounters } = page.campaign.state
  const names = [...encounters.values()][0]!.combatants.map(({ crewId }) => crews.get(crewId)!.name)
  expect(names).toEqual(['The Magpies', 'Pirates'])
})

test('a prepared encounter shows what links to it, and its notes stay at hand in the fight', async () => {
  const page = await open()
  const [prepared] = page.campaign.state.preparedEncounters.values()
  const notes = `Leads to [[${prepared!.name}^${prepared!.id}]]`
  await page.campaign.dispatch(createJob, { name: 'Steal the fuel', notes })
  await vi.waitFor(() => expect(page.text()).toMatch(/Linked from.*Steal the fuel/))
  await page.click('Start Trouble at the fuel depot')
  expect(document.querySelector('[aria-label="Prepared notes"]')!.textContent).toContain(
    'The thugs block the ramp',
  )
})
