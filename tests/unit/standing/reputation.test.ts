import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { deleteCrew, duplicateCrew } from '@shared/crews/commands/crews'
import { buyLook } from '@shared/appearance/commands/appearance'
import { createFaction, deleteFaction, tieFactions } from '@shared/standing/commands/factions'
import {
  applyKnockOns,
  changeReputation,
  explainReputation,
  meetFaction,
  setReputation,
} from '@shared/standing/commands/reputation'
import { parseReputation } from '@shared/formats/reputation'
import { knockOns } from '@shared/standing/reputation'
import { World } from '../../support/world'

const history = (world: World) => world.whole.standingHistory.get(world.crewId)!.changes

describe('a first meeting', () => {
  it.each([
    ['order', 'authority', -1],
    ['order', 'criminal', -2],
    ['order', 'cult', -3],
    ['professional', 'corporation', 1],
    ['professional', 'authority', 1],
    ['tough', 'labor', 1],
    ['aristocratic', 'aristocracy', 1],
    ['scientific', 'academic', 1],
    ['terrifying', 'civilian', -1],
    ['tough', 'corporation', 0],
    ['ragtag', 'authority', 0],
  ] as const)('of a %s crew and a %s faction starts at %d', (styleId, kind, value) => {
    const world = new World([{ count: 3, servant: true }])
    const factionId = world.faction('Them', null, kind)
    world.wear(styleId)
    expect(world.reputation(factionId)).toBeNull()
    world.run(meetFaction, { crewId: world.crewId, factionId })
    expect(world.reputation(factionId)).toBe(value)
  })

  it('favors an Order crew only with a religion that a member follows', () => {
    const world = new World([{ religion: 'lantern ' }, {}])
    world.wear('order')
    const factions = ['The Lantern', 'The Tide'].map((name) => world.faction(name, null, 'religion'))
    for (const factionId of factions) world.run(meetFaction, { crewId: world.crewId, factionId })
    expect(factions.map(world.reputation)).toEqual([1, 0])
  })

  it('goes by what is worn that day, and happens once', () => {
    const world = new World().fund(100_000)
    const cell = { crewId: world.crewId, factionId: world.faction('Court', null, 'aristocracy') }
    world.run(buyLook, { crewId: world.crewId, styleId: 'aristocratic', visitedClothier: true })
    world.run(meetFaction, cell)
    world.wear('terrifying')
    expect(world.reputation(cell.factionId)).toBe(1)
    expect(() => world.run(meetFaction, cell)).toThrow('met already')
  })
})

describe('a change', () => {
  it('is clamped, and its history leads to the present value', () => {
    const step = fc.oneof(
      fc.record({ change: fc.integer({ min: -12, max: 12 }) }),
      fc.record({ value: fc.option(fc.integer({ min: -5, max: 5 })) }),
    )
    const property = fc.property(fc.array(step, { maxLength: 12 }), (steps) => {
      const world = new World([{}])
      const cell = { crewId: world.crewId, factionId: world.faction('Guild', 0) }
      let expected: number | null = 0
      for (const each of steps) {
        if ('value' in each) world.run(setReputation, { ...cell, ...each })
        else world.run(changeReputation, { ...cell, ...each })
        expected = 'value' in each ? each.value : Math.max(-5, Math.min(5, (expected ?? 0) + each.change))
      }
      expect(world.reputation(cell.factionId)).toBe(expected)
      const changes = history(world)
      expect([...changes.map((each) => each.from), expected]).toEqual([null, ...changes.map(({ to }) => to)])
    })
    fc.assert(property, { seed: 1, numRuns: 40 })
  })

  it('refuses a typed value off the scale', () => {
    const world = new World()
    const cell = { crewId: world.crewId, factionId: world.faction('Guild', 2) }
    for (const value of [6, 1.5, NaN])
      expect(() => world.run(setReputation, { ...cell, value })).toThrow('from −5 to 5')
    expect(world.reputation(cell.factionId)).toBe(2)
  })

  it('records its month and a reason, which can come later', () => {
    const world = new World()
    const cell = { crewId: world.crewId, factionId: world.faction('Guild', 0) }
    world.edit((tx) => tx.updateCampaign((campaign) => (campaign.month = 3)))
    world.run(changeReputation, { ...cell, change: -2, note: 'Arson', shared: true })
    expect(world.said).toEqual(['Guild lowered its opinion of Crew from 0 to −2. “Arson”'])
    world.run(explainReputation, { crewId: world.crewId, index: 0, note: 'A toast', shared: false })
    expect(history(world)).toMatchObject([
      { month: 0, to: 0, note: 'A toast' },
      { month: 3, to: -2, note: 'Arson' },
    ])
  })
})

describe('allies and rivals', () => {
  function setUp() {
    const world = new World()
    const [factionId, ally, rival, stranger] = [
      world.faction('Guild', 0),
      world.faction('Ally', 4),
      world.faction('Rival', 0),
      world.faction('Stranger'),
    ]
    world.run(tieFactions, { factionId, otherId: ally, stance: 'ally' })
    world.run(tieFactions, { factionId: rival, otherId: factionId, stance: 'rival' })
    world.run(tieFactions, { factionId, otherId: stranger, stance: 'rival' })
    return { world, factionId, ally, rival, stranger }
  }

  it('are offered half the change, and only those picked move', () => {
    const { world, factionId, ally, rival, stranger } = setUp()
    const offers = knockOns(world.state, world.crew(world.crewId), world.state.factions.get(factionId)!, 3)
    expect(offers.map(({ from, to }) => [from, to])).toEqual([
      [4, 5],
      [0, -2],
      [null, -2],
    ])
    world.run(applyKnockOns, { crewId: world.crewId, factionId, changes: offers.slice(0, 2) })
    expect([ally, rival, stranger].map(world.reputation)).toEqual([5, -2, null])
    expect(world.said[1]).toBe('Rival lowered its opinion of Crew from 0 to −2, as a rival of Guild.')
  })

  it('lose their ties to a deleted faction, whose name history keeps', () => {
    const { world, factionId, ally } = setUp()
    world.run(deleteFaction, { factionId })
    expect(world.state.factions.get(ally)!.ties).toEqual([])
    expect([world.reputation(factionId), world.words.name(factionId)]).toEqual([null, 'Guild'])
  })
})

it('refuses two factions of one name', () => {
  const world = new World()
  world.faction('Guild')
  expect(() => world.run(createFaction, { name: 'guild' })).toThrow('already a faction named Guild')
})

it('gives a copied crew a reputation of its own', () => {
  const world = new World()
  const factionId = world.faction('Guild', 2)
  const crewId = world.run(duplicateCrew, { crewId: world.crewId })
  expect(world.run(changeReputation, { crewId, factionId, change: 9 })).toBe(3)
  world.run(deleteCrew, { crewId })
  expect([world.reputation(factionId), history(world).length]).toEqual([2, 1])
})

it('reads a cell as a number, a label or nothing', () => {
  const typed = ['0', '-3', '−3', '+5', '+3 Trusted', 'wary', ' ', 'Not met']
  expect(typed.map(parseReputation)).toEqual([0, -3, -3, 5, 3, -1, null, null])
  for (const text of ['6', '10', '+2 Trusted', 'good'])
    expect(() => parseReputation(text)).toThrow('−5 to +5')
})
