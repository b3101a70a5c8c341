import { expect, it, vi } from 'vitest'
import { sampleCampaign } from '@resources/sample'
import { addContact } from '@shared/people/commands/contacts'
import { createNpc } from '@shared/people/commands/npcs'
import { contactsOf } from '@shared/people/contacts'
import { createPlace } from '@shared/places/commands/places'
import { addRoute } from '@shared/places/commands/routes'
import { setLocation } from '@shared/places/commands/travel'
import { placeIdOf } from '@shared/places/whereabouts'
import ContactDialog from '@renderer/features/people/ContactDialog.vue'
import PeopleScreen from '@renderer/features/people/PeopleScreen.vue'
import WhereaboutsButton from '@renderer/features/places/public/WhereaboutsButton.vue'
import RouteMap from '@renderer/features/places/RouteMap.vue'
import TravelDialog from '@renderer/features/places/TravelDialog.vue'
import { mountDialog, mountScreen } from '../support/mount'
import { World } from '../support/world'

it('shows the way and the fare before setting out, and undoes it all in one step', async () => {
  const world = new World()
  const [fromId, toId] = [world.run(createPlace, { name: 'Port' }), world.run(createPlace, { name: 'Moon' })]
  world.run(addRoute, { fromId, toId, days: 4, fareCents: 2500 })
  world.run(setLocation, { travelerId: world.crewId, placeId: fromId })
  const page = await mountDialog(world.whole, TravelDialog)
  const where = () => [placeIdOf(page.campaign.state, world.crewId), page.campaign.state.campaign.today.day]
  await page.choose('To', 'Moon')
  expect(page.text()).toContain('4 days.')
  await page.click('Set out')
  expect(page.alerts().join()).toContain('That costs $25')
  await page.click('Overdraw the fund')
  await page.click('Set out')
  expect(where()).toEqual([toId, 5])
  await page.campaign.travel('undo')
  expect([...where(), page.campaign.state.funds.size]).toEqual([fromId, 1, 0])
})

it('asks nothing about places in a campaign without any', async () => {
  const world = new World()
  expect((await mountScreen(world.whole, WhereaboutsButton, { travelerId: world.crewId })).text()).toBe('')
})

it('offers to merge people of one name', async () => {
  const world = new World()
  for (const crewId of [world.crewId, world.addCrew('Owls', [{}])])
    world.run(addContact, { crewId, name: 'Idris', relation: 'ally' })
  const page = await mountScreen(world.whole, PeopleScreen)
  await page.click('Merge 1 repeated name')
  await page.click('Merge')
  expect([page.campaign.state.npcs.size, page.campaign.state.contacts.size]).toEqual([1, 2])
  expect(page.text()).not.toContain('repeated name')
})

it('makes someone who is in the campaign already a crew’s friend', async () => {
  const world = new World()
  const whoId = world.run(createNpc, { name: 'Quill', occupation: 'Fixer' })
  const page = await mountDialog(world.whole, ContactDialog, { crewId: world.crewId })
  await page.choose('Who', 'Quill (Fixer)')
  await page.choose('Relation', 'Ally')
  await page.click('Add')
  expect(contactsOf(page.campaign.state, world.crewId)).toMatchObject([{ whoId, relation: 'ally' }])
})

it('saves a person’s notes as they are typed, as one step with no journal line', async () => {
  const world = new World()
  const id = world.run(createNpc, { name: 'Quill' })
  const page = await mountScreen(world.whole, PeopleScreen, { id })
  const notes = () => page.campaign.state.npcs.get(id)!.notes
  const changed = new Set<string>()
  page.campaign.onChanges((changes) => changes.forEach(({ collection }) => changed.add(collection)))
  const field = page.field('GM’s notes')
  for (const text of ['Limps', 'Limps, and lies']) {
    field.value = text
    field.dispatchEvent(new Event('input'))
    await vi.waitFor(() => expect(notes()).toBe(text), { timeout: 10_000 })
  }
  await page.campaign.travel('undo')
  expect([notes(), page.campaign.canUndo, [...changed]]).toEqual(['', false, ['npcs']])
})

it('marks crews on the map, at the port around their place or on the route that they travel', async () => {
  const { wrapper } = await mountScreen(sampleCampaign('sample'), RouteMap, { centerId: null })
  const marked = (selector: string) =>
    wrapper.findAll(`${selector} [data-tip]`).map((each) => each.attributes('data-tip'))
  expect(marked('.travelers.beside')).toEqual(['Resolute’s Company', 'Dock Nine Mob'])
  expect(marked('.travelers:not(.beside)')).toEqual(['The Magpies'])
  expect(wrapper.findAll('line.traveled')).toHaveLength(1)
})
