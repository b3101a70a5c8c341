import { expect, it } from 'vitest'
import { registry } from '@shared/campaign/registry'
import { deleteCrew } from '@shared/crews/commands/crews'
import { closeMonths } from '@shared/money/commands/close'
import { fundOf } from '@shared/money/funds'
import { createNpc } from '@shared/people/commands/npcs'
import { createPlace, deletePlace, editPlace } from '@shared/places/commands/places'
import { addRoute } from '@shared/places/commands/routes'
import { setLocation, travel } from '@shared/places/commands/travel'
import { placeIdOf, whereaboutsOf } from '@shared/places/whereabouts'
import { playerLister } from '@shared/players/listing'
import { createShip } from '@shared/ships/commands/ships'
import { dueBetween } from '@shared/time/due'
import { passTime } from '@shared/time/commands/pass'
import { TestCampaign } from '../../support/testCampaign'

function setUp(lastLeg = 3) {
  const table = new TestCampaign()
  const crewId = table.addCrew('Kites', [{}, {}])
  const [port, gap, moon] = ['Port', 'Gap', 'Moon'].map((name) =>
    table.run(createPlace, { name, visibility: 'open' }),
  ) as [string, string, string]
  table.run(addRoute, { fromId: port, toId: gap, days: 2, fareCents: 600 })
  table.run(addRoute, { fromId: moon, toId: gap, days: lastLeg, fareCents: 400 })
  table.run(setLocation, { travelerId: crewId, placeId: port })
  const journey = { travelerIds: [crewId], toId: moon, payerId: crewId, overdraw: true }
  return { table, crewId, port, gap, moon, journey, at: (id = crewId) => placeIdOf(table.state, id) }
}

it('passes the days, posts the fare and takes the crew’s ship along', () => {
  const { table, crewId, moon, journey, at } = setUp()
  const shipId = table.run(createShip, { name: 'Wren', maxHull: 10, crewId })
  expect(() => table.run(travel, { ...journey, overdraw: false })).toThrow('That costs $10')
  expect(table.run(travel, journey)).toBeNull()
  expect([at(), at(shipId), table.state.campaign.today.day]).toEqual([moon, moon, 6])
  expect(fundOf(table.state, crewId).balance).toBe(-1000)
})

it('stops for upkeep, shows the arrival as due, and goes on when the month is closed', () => {
  const { table, crewId, gap, moon, journey, at } = setUp(33)
  expect(table.run(travel, journey)).toBe('upkeep')
  expect([at(), whereaboutsOf(table.state, crewId)?.placeId]).toEqual([null, gap])
  expect(() => table.run(travel, journey)).toThrow('not at any place')
  const due = dueBetween(registry, table.state, table.state.campaign.today, { month: 2, day: 1 })
  const arrivals = due.filter(({ kind }) => kind === 'arrival')
  expect(arrivals).toMatchObject([{ title: 'Kites due at Moon', date: { month: 1 } }])
  table.run(closeMonths, { month: 0 })
  expect([at(), table.state.campaign.today]).toEqual([moon, arrivals[0]!.date])
})

it('lets a journey run while time passes by other means', () => {
  const { table, moon, journey, at } = setUp()
  table.run(travel, { ...journey, passTime: false })
  table.run(passTime, { until: { month: 0, day: 5 } })
  expect(at()).toBeNull()
  table.run(passTime, { until: { month: 0, day: 6 } })
  expect(at()).toBe(moon)
})

it('needs a route or a number of days', () => {
  const { table, journey, at } = setUp()
  const toId = table.run(createPlace, { name: 'Void' })
  expect(() => table.run(travel, { ...journey, toId })).toThrow('No route leads from Port to Void')
  expect(() => table.run(travel, { ...journey, toId, days: -1 })).toThrow('whole number from 0')
  table.run(travel, { ...journey, toId, days: 0 })
  expect([at(), table.state.campaign.today.day]).toEqual([toId, 1])
})

it('ends a journey at its last stop when its destination is deleted', () => {
  const { table, gap, moon, journey, at } = setUp(33)
  table.run(travel, journey)
  table.run(deletePlace, { placeId: moon })
  expect([at(), table.state.routes.size]).toEqual([gap, 1])
})

it('leaves a ship where it was when its crew is deleted', () => {
  const { table, crewId, port, at } = setUp()
  const shipId = table.run(createShip, { name: 'Wren', maxHull: 10, crewId })
  table.run(deleteCrew, { crewId })
  expect(at(shipId)).toBe(port)
})

it('puts no place inside itself, and leaves what a deleted place held in the one around it', () => {
  const { table, port, gap, moon } = setUp()
  table.run(editPlace, { placeId: port, fields: { parentId: gap } })
  table.run(editPlace, { placeId: moon, fields: { parentId: port } })
  expect(() => table.run(editPlace, { placeId: gap, fields: { parentId: moon } })).toThrow('inside itself')
  const npcId = table.run(createNpc, { name: 'Quill', placeId: port })
  table.run(deletePlace, { placeId: port })
  const { places, npcs } = table.state
  expect([places.get(moon)?.parentId, npcs.get(npcId)?.placeId]).toEqual([gap, gap])
})

it('shows the players no secret person, crew, place or route at an Open place', () => {
  const { table, port, moon } = setUp()
  const foes = table.addCrew('Zebras', [{}])
  table.edit((tx) => tx.patch('crews', foes, { visibility: 'secret' }))
  const seen = () => playerLister()(table.whole).state
  const before = seen()
  table.run(createNpc, { name: 'Okapi', placeId: port })
  const den = table.run(createPlace, { name: 'Den', parentId: port })
  table.run(addRoute, { fromId: port, toId: den, days: 1 })
  table.run(addRoute, { fromId: port, toId: moon, days: 1, hidden: true })
  table.run(setLocation, { travelerId: foes, placeId: port })
  table.run(travel, { travelerIds: [foes], toId: moon, fareCents: 0, passTime: false })
  expect(seen()).toEqual(before)
  expect(before.places.at(-1)).toMatchObject({ name: 'Port', travelers: [{ name: 'Kites' }] })
})
