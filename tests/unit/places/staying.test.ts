import { expect, it } from 'vitest'
import { editCampaign } from '@shared/campaign/commands/campaign'
import { deleteCrew, duplicateCrew, moveCrew } from '@shared/crews/commands/crews'
import { closeMonths } from '@shared/money/commands/close'
import { reopenMonth } from '@shared/money/commands/reopen'
import { fundOf } from '@shared/money/funds'
import { createPlace, deletePlace } from '@shared/places/commands/places'
import { setLocation, travel } from '@shared/places/commands/travel'
import { placeIdOf } from '@shared/places/whereabouts'
import { createShip, duplicateShip, setShipCrew } from '@shared/ships/commands/ships'
import { passTime } from '@shared/time/commands/pass'
import { World } from '../../support/world'

function setUp() {
  const world = new World()
  const { crewId } = world
  const [port, moon] = ['Port', 'Moon'].map((name) => world.run(createPlace, { name })) as [string, string]
  const [scouts, others] = [world.addCrew('Scouts', [{}], crewId), world.addCrew('Others', [{}])]
  const shipId = world.run(createShip, { name: 'Wren', maxHull: 10, crewId })
  world.run(setLocation, { travelerId: crewId, placeId: port })
  world.run(setLocation, { travelerId: others, placeId: moon })
  return { world, crewId, port, moon, scouts, others, shipId, at: (id: string) => placeIdOf(world.state, id) }
}

it.each(['no', 'another'])('leaves a sub-crew and a ship where they are when they get %s leader', (which) => {
  const { world, port, scouts, others, shipId, at } = setUp()
  const leaderId = which === 'no' ? null : others
  world.run(moveCrew, { crewId: scouts, parentId: leaderId })
  world.run(setShipCrew, { shipId, crewId: leaderId })
  expect([at(scouts), at(shipId)]).toEqual([port, port])
})

it('leaves them where they are when their crew is deleted', () => {
  const { world, crewId, port, scouts, shipId, at } = setUp()
  world.run(deleteCrew, { crewId })
  expect([at(scouts), at(shipId)]).toEqual([port, port])
})

it('puts a copy beside its original', () => {
  const { world, port, scouts, shipId, at } = setUp()
  const copies = [world.run(duplicateCrew, { crewId: scouts }), world.run(duplicateShip, { shipId })]
  expect(copies.map(at)).toEqual([port, port])
})

it('goes on to the place around one that is deleted', () => {
  const { world, crewId, moon, at } = setUp()
  const toId = world.run(createPlace, { name: 'Bar', parentId: moon })
  world.run(travel, { travelerIds: [crewId], toId, days: 3, passTime: false })
  world.run(deletePlace, { placeId: toId })
  world.run(passTime, { until: { month: 0, day: 4 } })
  expect(at(crewId)).toBe(moon)
})

it('arrives when a shorter month makes today the day of arrival', () => {
  const { world, crewId, moon, at } = setUp()
  world.run(passTime, { until: { month: 0, day: 28 } })
  world.run(travel, { travelerIds: [crewId], toId: moon, days: 2, passTime: false })
  const { calendar } = world.state.campaign
  world.run(editCampaign, { calendar: { ...calendar, monthDays: Array(12).fill(28) } })
  expect(at(crewId)).toBe(moon)
})

it('pays a fare in today’s month, from today’s money, while an earlier month is reopened', () => {
  const { world, crewId, moon } = setUp()
  world.run(closeMonths, { month: 0 })
  world.fund(1000).run(reopenMonth, { month: 0 })
  world.run(travel, { travelerIds: [crewId], toId: moon, days: 2, fareCents: 600, payerId: crewId })
  expect(fundOf(world.state, crewId).months).toEqual([{ month: 1, income: 1000, expense: 600 }])
})
