import { describe, expect, test } from 'vitest'
import { setMemberState } from '@shared/crews/commands/members'
import {
  changeShipSide,
  endBattle,
  endShipTurn,
  joinBattle,
  leaveBattle,
} from '@shared/ships/commands/battle'
import { buyRepairs, changeHull } from '@shared/ships/commands/hull'
import { dismissOffer } from '@shared/ships/commands/offers'
import { createShip, duplicateShip, editShip, setShipCrew } from '@shared/ships/commands/ships'
import { rollStationCheck } from '@shared/ships/commands/stationCheck'
import { addShipFromTemplate, keepShip, saveShipTemplate } from '@shared/ships/commands/templates'
import { sharedHands, whoseTurn } from '@shared/ships/morale/sides'
import { combatantOf, situationsOf } from '@shared/ships/morale/situation'
import { Bridge } from './bridge'

const addRaider = (bridge: Bridge) => bridge.run(addShipFromTemplate, { templateId: 'pirate-raider' })
const wreck = (bridge: Bridge, shipId: string) =>
  bridge.run(changeHull, { shipId, kind: 'damage', points: 999 })
const offers = (bridge: Bridge, shipId = bridge.shipId) =>
  combatantOf(bridge.whole, shipId)!.offers.map(({ kind }) => kind)

describe('sides', () => {
  test('take turns, the friendly first, until the round ends', () => {
    const bridge = new Bridge()
    const [first, second] = [addRaider(bridge), addRaider(bridge)]
    const turn = () => whoseTurn(situationsOf(bridge.whole, bridge.battle))?.ship.id
    bridge.run(changeShipSide, { shipId: second, side: 'friendly' })
    for (const shipId of [bridge.shipId, second, first]) {
      expect(turn()).toBe(shipId)
      bridge.run(endShipTurn, { shipId })
    }
    expect(turn()).toBeUndefined()
    bridge.endRound()
    expect(turn()).toBe(bridge.shipId)
  })

  test('end with an account, and without the enemies that were not kept', () => {
    const bridge = new Bridge()
    const [first, second] = [addRaider(bridge), addRaider(bridge)]
    expect(bridge.whole.ships.get(first)).toMatchObject({ visibility: 'known', heads: 30 })
    wreck(bridge, first)
    bridge.run(keepShip, { shipId: second })
    bridge.run(leaveBattle, { shipId: second })
    bridge.run(endBattle, null)
    expect(bridge.said[0]).toBe(
      'The ship battle ends after 1 round, won by Tern: Pirate raider was wrecked and Pirate raider 2 withdrew.',
    )
    expect([...bridge.whole.ships.keys()]).toEqual([bridge.shipId, second])
  })
})

test('a crewed ship is saved as a template, and copied, without its crew', () => {
  const bridge = new Bridge({ auras: { officer: 'Mate' } })
  const { shipId } = bridge
  bridge.run(saveShipTemplate, { shipId, name: 'Sloop' })
  const templateId = [...bridge.whole.shipTemplates.keys()][0]!
  for (const id of [bridge.run(addShipFromTemplate, { templateId }), bridge.run(duplicateShip, { shipId })])
    expect(bridge.whole.ships.get(id)).toMatchObject({
      crewId: null,
      heads: 12,
      willBonus: 5,
      auras: { officer: ['captain'] },
    })
})

test('one crew fights aboard one ship', () => {
  const bridge = new Bridge()
  const shipId = bridge.run(createShip, { name: 'Gig', maxHull: 10, crewId: bridge.crewId })
  expect(() => bridge.run(joinBattle, { shipId })).toThrow('Tern and Gig have the same crew')
})

describe('an offer', () => {
  test('of row 9 goes to a wreck’s friends alone, until it is rolled, passed over or repaired', () => {
    const bridge = new Bridge()
    const [lost, friend, other] = [addRaider(bridge), addRaider(bridge), addRaider(bridge)]
    wreck(bridge, lost)
    expect([bridge.shipId, lost, friend].map((id) => offers(bridge, id))).toEqual([[], [], ['wreck']])
    bridge.run(dismissOffer, { shipId: friend, kind: 'wreck', aboutId: lost })
    expect([offers(bridge, friend), offers(bridge, other)]).toEqual([[], ['wreck']])
    bridge.run(changeHull, { shipId: lost, kind: 'repair', points: 1 })
    expect(offers(bridge, other)).toEqual([])
    bridge.run(changeShipSide, { shipId: lost, side: 'friendly' })
    wreck(bridge, lost)
    expect(offers(bridge)).toEqual(['wreck'])
    bridge.fire(9, 20)
    expect(offers(bridge)).toEqual([])
  })

  test('of row 10 follows a captain’s death, and not row 10 itself', () => {
    const [killed, felled] = [new Bridge(), new Bridge()]
    killed.run(setMemberState, { personIds: [killed.idOf('Captain')], state: 'dead' })
    expect(offers(killed)).toEqual(['captain'])
    for (const bridge of [killed, felled]) bridge.fire(10, 20)
    expect([offers(killed), offers(felled)]).toEqual([[], []])
  })
})

test('an owed save holds up the end of the battle, and that ship’s leaving', () => {
  const bridge = new Bridge()
  bridge.fire(1)
  expect(() => bridge.run(endBattle, null)).toThrow('A roll is owed')
  expect(() => bridge.run(leaveBattle, { shipId: bridge.shipId })).toThrow('A roll is owed')
})

test('a ship that leaves and comes back has its fear, less the rounds that passed, and what was due', () => {
  const bridge = new Bridge()
  const { shipId } = bridge
  addRaider(bridge)
  bridge.fire(3, 2, 4)
  bridge.run(leaveBattle, { shipId })
  bridge.endRound()
  expect(bridge.owed).toBeUndefined()
  bridge.run(joinBattle, { shipId })
  expect(bridge.afraid).toEqual(['Mate×1 frightened 3', 'Hands×10 frightened 3'])
  expect(bridge.now.combatant.failures).toEqual([1])
  bridge.endRound()
  expect(bridge.now.combatant.tally.cascades).toBe(1)
})

test('the log gives the rounds that hold after row 3’s cascade', () => {
  const bridge = new Bridge()
  bridge.fire(3, 2, 4)
  bridge.endRound()
  bridge.type(1)
  expect(bridge.said).toEqual(['Tern: 11 people are Frightened for 3 rounds.'])
})

test('an incapacitated captain is no station hand', () => {
  const bridge = new Bridge()
  bridge.fire(10, 20)
  expect(bridge.station('Helm')).toMatchObject({ posted: 10, present: 10 })
})

test('a station check adds skill and penalties, and at Gunnery is a combat action', () => {
  const bridge = new Bridge()
  const check = { shipId: bridge.shipId, stationId: 'gunnery', bonus: 4, dc: 15, typed: [12] }
  bridge.fire(2, 2, 3)
  bridge.run(rollStationCheck, check)
  expect(bridge.said).toEqual([
    'Tern: Gunnery check, 12 + 4 skill − 2 penalties = 14 against DC 15: fails by 1.',
  ])
  expect([bridge.now.combatant.combatAction, bridge.station('Gunnery').station.bonus]).toEqual([true, 4])
  for (const name of ['Mate', 'Hands']) bridge.mark(name, { fear: { kind: 'panicked', rounds: 2 } })
  expect(() => bridge.run(rollStationCheck, check)).toThrow('abandoned')
})

test('repairs are paid from a fund, which is overdrawn only on the GM’s word', () => {
  const bridge = new Bridge({ hull: 70 })
  const repairs = { shipId: bridge.shipId, crewId: bridge.crewId, points: 20, cents: 50_000 }
  expect(() => bridge.run(buyRepairs, repairs)).toThrow('That costs $500.00')
  expect(() => bridge.run(buyRepairs, { ...repairs, points: 31 })).toThrow('only 30')
  bridge.run(buyRepairs, { ...repairs, overdraw: true })
  expect([bridge.now.ship.hull, bridge.whole.funds.get(bridge.crewId)!.balance]).toEqual([90, -50_000])
})

test('a crew and its sub-crew on two ships are remarked on', () => {
  const bridge = new Bridge()
  const crewId = bridge.addCrew('Boat crew', [{ count: 3 }], bridge.crewId)
  const shipId = bridge.run(createShip, { name: 'Gig', maxHull: 10, crewId })
  expect(sharedHands(bridge.state, bridge.now.ship)).toMatchObject([{ ship: { id: shipId }, heads: 3 }])
  bridge.run(joinBattle, { shipId })
  expect(bridge.said).toContain('3 people are counted aboard both Gig and Tern.')
})

test('an enemy that the GM has written notes on, or given a prize crew, outlasts the battle', () => {
  const bridge = new Bridge()
  const [noted, prize] = [addRaider(bridge), addRaider(bridge), addRaider(bridge)]
  bridge.run(editShip, { shipId: noted, fields: { notes: 'Swore revenge' } })
  bridge.run(leaveBattle, { shipId: prize })
  bridge.run(setShipCrew, { shipId: prize, crewId: bridge.addCrew('Prize crew', [{ count: 3 }]) })
  bridge.run(endBattle, null)
  expect([...bridge.state.ships.values()].map(({ id, temporary }) => [id, temporary])).toEqual(
    [bridge.shipId, noted, prize].map((id) => [id, false]),
  )
})
