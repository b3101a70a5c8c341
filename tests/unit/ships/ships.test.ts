import { describe, expect, test } from 'vitest'
import { deleteCrew, editCrew } from '@shared/crews/commands/crews'
import { setHeadcount } from '@shared/crews/commands/headcount'
import { deleteMember, leaveCrew, splitOff } from '@shared/crews/commands/members'
import { endBattle, joinBattle, startBattle } from '@shared/ships/commands/battle'
import { fireTrigger } from '@shared/ships/commands/morale'
import { postToStation, removeStation, setAura } from '@shared/ships/commands/posts'
import { createShip, deleteShip, editShip } from '@shared/ships/commands/ships'
import { checkIntegrity } from '@shared/campaign/integrity'
import { aboard } from '@shared/ships/morale/aboard'
import { headsOf } from '@shared/crews/roster'
import { TestCampaign } from '../../support/testCampaign'
import { Bridge } from './bridge'

const quick = { name: 'Raider', maxHull: 60, crewId: null, heads: 25, willBonus: 2 }

describe('a ship', () => {
  test.each([1, 2, 3, 1000])('can be a quick one of %i heads', (heads) => {
    const table = new TestCampaign()
    const shipId = table.run(createShip, { ...quick, heads })
    expect(headsOf(aboard(table.whole, table.whole.ships.get(shipId)!))).toBe(heads)
    table.run(startBattle, { shipIds: [shipId] })
    table.run(fireTrigger, { shipId, row: 10 })
    expect(table.said[1]).toBe(
      heads === 1 ? 'Raider surrenders: nobody is able to command.' : 'Raider: The first mate takes command.',
    )
  })

  test('refuses what would make no sense, and says why', () => {
    const table = new TestCampaign()
    expect(() => table.run(createShip, { ...quick, maxHull: 0 })).toThrow(
      'Hull points must be a whole number',
    )
    const shipId = table.run(createShip, { ...quick, crewId: table.addCrew('Nobody') })
    expect(() => table.run(startBattle, { shipIds: [shipId] })).toThrow('nobody able to command')
    expect(() => table.run(removeStation, { shipId, stationId: 'gunnery' })).toThrow('Every ship has')
    expect(() => new Bridge().damage(1.5)).toThrow('whole number of hull points')
  })

  test('keeps its hull and loses its conditions when the battle ends', () => {
    const bridge = new Bridge()
    const { shipId } = bridge
    bridge.damage(30)
    bridge.fire(2, 2, 4)
    bridge.run(endBattle, null)
    expect(bridge.said).toEqual([
      'The ship battle ends after 1 round.',
      'Tern held out: hull from 100 to 70 of 100, 1 of 1 trigger save failed, 0 cascades.',
    ])
    bridge.run(editShip, { shipId, fields: { maxHull: 200 } })
    bridge.run(startBattle, { shipIds: [shipId] })
    expect([bridge.now.ship.hull, bridge.afraid]).toEqual([170, []])
  })

  test('of a hidden crew stays secret when it or the crew is deleted', () => {
    const [first, second] = [new Bridge(), new Bridge()]
    for (const each of [first, second])
      each.run(editCrew, { crewId: each.crewId, fields: { visibility: 'secret' } })
    first.run(deleteShip, { shipId: first.shipId })
    expect([first.whole.tombstones.get(first.shipId)!.hidden, first.battle]).toEqual([true, undefined])
    second.run(deleteCrew, { crewId: second.crewId })
    expect(second.whole.ships.get(second.shipId)).toMatchObject({
      visibility: 'secret',
      crewId: null,
      heads: 12,
    })
  })

  test('takes its owed rolls with it, and the round goes on without it', () => {
    const bridge = new Bridge({ auras: { officer: 'Captain' } })
    bridge.run(joinBattle, { shipId: bridge.run(createShip, quick) })
    bridge.fire(12)
    bridge.endRound()
    bridge.run(deleteShip, { shipId: bridge.shipId })
    expect(bridge.battle).toMatchObject({ round: 2, steps: [] })
  })
})

describe('the roster', () => {
  test('carries stations and conditions over a split', () => {
    const bridge = new Bridge()
    const personIds = [bridge.idOf('Hands')]
    bridge.run(postToStation, { shipId: bridge.shipId, stationId: 'gunnery', personIds })
    bridge.mark('Hands', { fear: { kind: 'shaken', rounds: 2 } }, 6)
    bridge.run(splitOff, { personIds, heads: 4, name: 'Loaders' })
    expect(bridge.afraid).toEqual(['Loaders×4 shaken 2', 'Hands×2 shaken 2'])
    expect(bridge.station('Gunnery').posted).toBe(10)
    bridge.run(setHeadcount, { personIds, count: 1 })
    expect(bridge.afraid).toEqual(['Loaders×4 shaken 2', 'Hands×1 shaken 2'])
  })

  test('gives an aura to one head of a row', () => {
    const bridge = new Bridge()
    bridge.run(setAura, {
      shipId: bridge.shipId,
      aura: 'chaplain',
      personId: bridge.idOf('Hands'),
      bears: true,
    })
    expect(bridge.now.ship.auras.chaplain.map((id) => bridge.whole.people.get(id)!.count)).toEqual([1])
  })

  test('clears the posts of those who leave or are deleted', () => {
    const bridge = new Bridge({ auras: { officer: 'Captain' } })
    bridge.fire(2, 2, 2)
    bridge.run(leaveCrew, { crewId: bridge.crewId, personIds: [bridge.idOf('Captain')] })
    expect(bridge.now.ship).toMatchObject({ captainId: null, auras: { officer: [] } })
    expect(bridge.modifier).toBe(1)
    bridge.run(deleteMember, { personIds: [bridge.idOf('Mate')] })
    expect([bridge.now.ship.chain, bridge.now.status]).toEqual([[], 'surrendered'])
  })
})

test.each([
  [{ hull: 101 }, 'more hull left'],
  [{ stations: [] }, 'no Gunnery'],
  [{ chain: ['nobody'] }, 'not in its crew'],
  [{ crewId: 'gone' }, 'a crew that is missing'],
])('a file with a ship of %j is refused', (fields, message) => {
  const { whole, now } = new Bridge()
  const ships = new Map([[now.ship.id, { ...now.ship, ...fields }]])
  expect(() => checkIntegrity({ ...whole, ships })).toThrow(message)
})
