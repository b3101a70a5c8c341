import { expect, test } from 'vitest'
import { clearPenalty } from '@shared/ships/commands/conditions'
import { createShip, duplicateShip } from '@shared/ships/commands/ships'
import { TestCampaign } from '../../support/testCampaign'
import { Bridge } from './bridge'

test('a new ship has a captain and a second who are in action, even from one row', () => {
  const table = new TestCampaign()
  const crewId = table.addCrew('Crew', [{ state: 'out' }, { count: 30 }])
  const shipId = table.run(createShip, { name: 'Tern', maxHull: 10, crewId })
  const [, captain, second] = table.roster(crewId)
  expect(table.roster(crewId).map(({ count }) => count)).toEqual([1, 1, 1, 28])
  expect(table.whole.ships.get(shipId)).toMatchObject({ captainId: captain!.id, chain: [second!.id] })
})

test('a derelict that is repaired before the round ends fights on, until it falls again', () => {
  const bridge = new Bridge({ hull: 20 })
  bridge.damage(11)
  bridge.repair(2)
  bridge.endRound()
  expect(bridge.now.status).toBe('fighting')
  bridge.damage(1)
  bridge.repair(1)
  bridge.damage(2)
  bridge.repair(1)
  bridge.endRound()
  expect(bridge.now.combatant.surrendered).toBe('derelict')
})

test('clearing one penalty leaves another from the same row', () => {
  const bridge = new Bridge()
  bridge.fire(1, 1)
  bridge.endRound()
  bridge.fire(1, 1)
  bridge.run(clearPenalty, { shipId: bridge.shipId, row: 1, span: 'thisRound' })
  expect(bridge.station('Helm').modifier).toBe(0)
  bridge.endRound()
  expect(bridge.station('Helm').modifier).toBe(-1)
})

test('a Panicked captain takes their aura with them, and brings it back', () => {
  const bridge = new Bridge({ auras: { officer: 'Captain', chaplain: 'Mate' } })
  expect(bridge.modifier).toBe(5 + 2 + 1)
  bridge.mark('Captain', { fear: { kind: 'panicked', rounds: 1 } })
  expect(bridge.modifier).toBe(3 + 1)
  bridge.endRound()
  expect(bridge.modifier).toBe(5 + 2 + 1)
})

test('a Frightened second who fails row 10 Panics, and the ship has nobody left to command', () => {
  const bridge = new Bridge()
  bridge.fire(9, 7, 3)
  bridge.fire(10, 14, 1)
  expect(bridge.afraid).toEqual(['Mate×1 panicked 3', 'Hands×10 frightened 3'])
  expect(bridge.now.combatant.surrendered).toBe('leaderless')
})

test('row 7 between row 3 and its cascade is a second fright', () => {
  const bridge = new Bridge({ auras: { officer: 'Mate' } })
  bridge.fire(3, 2, 2)
  bridge.fire(7, 2, 1, 3)
  expect(bridge.afraid).toEqual(['Mate×1 panicked 3', 'Hands×10 panicked 3'])
  expect([bridge.owed?.kind, bridge.modifier]).toEqual(['surrenderCheck', 5])
  bridge.type(10)
  bridge.endRound()
  bridge.type(1, 10)
  expect(bridge.afraid).toEqual(['Mate×1 panicked 2', 'Hands×10 panicked 2'])
  expect(bridge.now.combatant).toMatchObject({ surrendered: null, failures: [1, 1], tally: { cascades: 2 } })
})

test('copies of a ship are numbered, so that a squadron can be told apart', () => {
  const table = new TestCampaign()
  const shipId = table.run(createShip, { name: 'Raider', maxHull: 10, crewId: null })
  table.run(duplicateShip, { shipId: table.run(duplicateShip, { shipId }) })
  table.run(duplicateShip, { shipId })
  expect([...table.whole.ships.values()].map(({ name }) => name)).toEqual([
    'Raider',
    'Raider 2',
    'Raider 3',
    'Raider 4',
  ])
})
