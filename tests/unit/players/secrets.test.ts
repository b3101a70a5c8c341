import { expect, it } from 'vitest'
import { writeNote } from '@shared/campaign/commands/campaign'
import { deleteCrew, editCrew, moveCrew } from '@shared/crews/commands/crews'
import { deleteMember, editMember } from '@shared/crews/commands/members'
import { endEncounter, nextRound, startEncounter } from '@shared/encounter/commands/encounter'
import { addBill } from '@shared/money/commands/bills'
import { addEntry, correctEntry, deleteEntry } from '@shared/money/commands/entries'
import { endBattle, endRound, startBattle } from '@shared/ships/commands/battle'
import { createShip } from '@shared/ships/commands/ships'
import { createFaction, deleteFaction, tieFactions } from '@shared/standing/commands/factions'
import { createJob } from '@shared/jobs/commands/jobs'
import { applyKnockOns, explainReputation, setReputation } from '@shared/standing/commands/reputation'
import { campaignText } from '@shared/formats/campaignText'
import { alertsOf } from '@shared/alerts/alerts'
import { activeCrews } from '@shared/crews/family'
import { openBooks } from '@shared/money/upkeep/books'
import { upkeep } from '@shared/money/upkeep/upkeep'
import { MoneyTable } from '../../support/money'
import { forPlayers } from '../../support/players'
import { readOut } from '../../support/readOut'

function setUp() {
  const table = new MoneyTable()
  return {
    table,
    crewId: table.addCrew('Kites', [{}, {}]),
    hide: (crewId: string) => table.run(editCrew, { crewId, fields: { visibility: 'secret' } }),
    kinds: () =>
      [...forPlayers(table).journal.values()].flatMap((page) => page.lines.map(({ event }) => event.kind)),
    seen() {
      const state = forPlayers(table)
      return campaignText(state) + readOut(state) + JSON.stringify(openBooks(state))
    },
  }
}

it('takes a note out of the journal when its entry is unshared, rewritten or deleted', () => {
  const { table, crewId, seen } = setUp()
  table.run(addEntry, { crewId, cents: 5, note: 'Zebra', shared: true })
  const place = { fundId: crewId, month: 0, entry: table.entries(crewId, 0)[0]! }
  for (const [away, back] of [
    [{ shared: false }, { shared: true }],
    [{ note: 'Fuel' }, { note: 'Zebra' }],
  ]) {
    table.run(correctEntry, { ...place, fields: away! })
    expect(seen()).not.toContain('Zebra')
    table.run(correctEntry, { ...place, fields: back! })
    expect(seen()).toContain('January 2400. “Zebra”')
  }
  table.run(deleteEntry, place)
  expect(seen()).not.toContain('Zebra')
})

it('takes a reason out of the journal when it is unshared', () => {
  const { table, crewId, seen } = setUp()
  const factionId = table.run(createFaction, { name: 'Guild' })
  table.run(setReputation, { crewId, factionId, value: 1, note: 'Zebra', shared: true })
  table.run(explainReputation, { crewId, index: 0, shared: false })
  expect(seen()).not.toContain('Zebra')
})

it('hides what was deleted from a crew before the crew was hidden', () => {
  const { table, hide, seen } = setUp()
  const cell = table.addCrew('Cell', [{ name: 'Agent Zebra' }])
  table.run(deleteCrew, { crewId: table.addCrew('Zebra Wing', [], cell) })
  table.run(deleteMember, { personIds: [table.roster(cell)[0]!.id] })
  expect(seen()).toContain('Agent Zebra')
  hide(cell)
  expect(seen()).not.toContain('Zebra')
})

it('keeps a sub-crew and its jobs hidden when it leaves a hidden parent or is deleted', () => {
  const { table, hide, seen } = setUp()
  const cell = table.addCrew('Cell')
  const [moved, deleted] = [table.addCrew('Zebra Wing', [], cell), table.addCrew('Tail', [], cell)]
  hide(cell)
  table.run(createJob, { name: 'Zebra hunt', crewId: deleted })
  table.run(moveCrew, { crewId: moved, parentId: null })
  table.run(deleteCrew, { crewId: deleted })
  expect(seen()).not.toContain('Zebra')
})

it.each([
  ['Zebra’s Own', "zebra's  own"],
  ['Zebra-Cell', 'Zebra\ncell'],
  ['İzmir Zebra', 'İzmir Zebra'],
  ['São Zebra', 'Sao Zebra’s men'],
  ['龍Zebra', '見た龍zebraが'],
])('strikes out %s however it is typed', (name, note) => {
  const { table, seen } = setUp()
  table.run(createFaction, { name, visibility: 'secret' })
  table.run(writeNote, { note, shared: true })
  expect(seen()).not.toMatch(/zebra/i)
})

it('strikes a hidden name from rolls and from what a character file listed', () => {
  const { table, crewId, seen } = setUp()
  table.run(createFaction, { name: 'Zebra', visibility: 'secret' })
  const [personId, against] = [table.roster(crewId)[0]!.id, 'Intolerance (Zebra)']
  const listed = { languages: [], cultures: [], skills: [], disadvantages: [against] }
  table.edit((tx) => {
    tx.patch('people', personId, { source: { key: 'a', name: 'Ada', listed } })
    tx.log({ kind: 'disadvantagesTriggered', crewId, triggers: [{ personId, heads: 1, against }] })
  })
  expect(seen()).not.toContain('Zebra')
})

it('leaves a scale its name when a hidden crew shares it', () => {
  const { table, hide } = setUp()
  hide(table.addCrew('Delta'))
  expect(forPlayers(table).campaign.rules.scales).toEqual(table.whole.campaign.rules.scales)
})

it('counts the hidden charges on a visible fund, without naming them', () => {
  const { table, crewId, hide, seen } = setUp()
  const [cell, spies] = [
    table.addCrew('Zebra Cell', [{ name: 'Hands', count: 2 }], crewId),
    table.addCrew('Spies', [{}]),
  ]

  table.setCrew(cell, { styleId: 'tough' })
  table.run(addBill, { crewId: cell, name: 'Zebra feed', category: 'Zebra feed', cents: 500 })
  table.addLicense(spies, { name: 'Zebra permit', payerId: crewId })
  table.deposit(crewId, 20_000)
  for (const id of [cell, spies]) hide(id)

  expect(openBooks(forPlayers(table)).map((books) => upkeep(books).closing)).toEqual([500])
  table.close()
  expect(table.balance(crewId)).toBe(500)
  const state = forPlayers(table)
  expect(alertsOf(state, activeCrews(state), openBooks(state)).every((each) => each.crewId === crewId)).toBe(
    true,
  )

  expect(seen()).not.toContain('Zebra')
})

it('strikes the names of people who serve only in hidden crews, even once they are deleted', () => {
  const { table, hide, seen } = setUp()
  const cell = table.addCrew('Cell', [{ name: 'Zebra' }, { name: 'Okapi twins', count: 2 }])
  table.run(writeNote, { note: 'We saw zebra with the Okapi twins', shared: true })
  hide(cell)
  expect(seen()).toContain('We saw an unknown party with an unknown party')
  table.run(deleteCrew, { crewId: cell })
  expect(seen()).not.toMatch(/zebra|okapi/i)
})

it('leaves a plain word alone when someone hidden is called by it', () => {
  const { table, hide } = setUp()
  const open = table.addCrew('Owls', [{ skills: [{ name: 'Pilot', level: 12, attribute: null }] }])
  const billId = table.run(addBill, { crewId: open, name: 'Crew wages', cents: 1 })
  hide(table.addCrew('Cell', [{ name: 'Crew', count: 40 }, { name: 'Pilot' }]))
  const { bills, people } = forPlayers(table)
  expect(bills.get(billId)!.name).toBe('Crew wages')
  expect(people.get(table.roster(open)[0]!.id)!.skills[0]!.name).toBe('Pilot')
})

it('strikes a hidden name from the title of a job, but not the title of a hidden job from its namesake', () => {
  const { table } = setUp()
  table.run(createFaction, { name: 'Zebra', visibility: 'secret' })
  table.run(createJob, { name: 'Salvage', visibility: 'secret' })
  for (const name of ['Spy on the Zebra', 'Zebra', 'Salvage', 'Salvage again']) table.run(createJob, { name })
  expect([...forPlayers(table).jobs.values()].map(({ name }) => name)).toEqual([
    'Spy on an unknown party',
    'an unknown party',
    'Salvage',
    'Salvage again',
  ])
})

it('keeps a name secret though something visible that had it was deleted', () => {
  const { table, seen } = setUp()
  table.run(deleteFaction, { factionId: table.run(createFaction, { name: 'Zebra' }) })
  table.run(createFaction, { name: 'Zebra', visibility: 'secret' })
  expect(seen()).not.toContain('Zebra')
})

it('tells of a fight only if someone visible was in it', () => {
  const { table, crewId, hide, kinds } = setUp()
  const cell = table.addCrew('Cell', [{}, {}])
  const [ghost, kite] = [cell, crewId].map((id) =>
    table.run(createShip, { name: 'Ship', maxHull: 100, crewId: id }),
  )
  hide(cell)
  function fight(crewIds: string[], shipIds: string[]) {
    table.run(startEncounter, { crewIds })
    table.run(nextRound, null)
    table.run(endEncounter, null)
    table.run(startBattle, { shipIds })
    table.run(endRound, {})
    table.run(endBattle, null)
    return kinds().filter((kind) => /(Started|Began|Ended)$/.test(kind))
  }
  expect(fight([cell], [ghost!])).toEqual([])
  expect(fight([cell, crewId], [ghost!, kite!])).toHaveLength(6)
})

it('does not say that a secret was written down', () => {
  const { table, crewId, kinds } = setUp()
  const before = kinds()
  table.run(editCrew, { crewId, fields: { notes: 'Doomed' } })
  const contacts = [{ name: 'Zebra', relation: 'enemy' as const, hidden: true }]
  table.run(editMember, { personIds: [table.roster(crewId)[0]!.id], fields: { contacts } })
  expect(kinds()).toEqual(before)
})

it('does not say that a faction has a hidden ally', () => {
  const { table, crewId } = setUp()
  const factionId = table.run(createFaction, { name: 'Zebra', visibility: 'secret' })
  const otherId = table.run(createFaction, { name: 'Guild' })
  table.run(tieFactions, { factionId, otherId, stance: 'ally' })
  table.run(applyKnockOns, { crewId, factionId, changes: [{ factionId: otherId, change: 1 }] })
  const { changes } = forPlayers(table).standingHistory.get(crewId)!
  expect(changes.map(({ to, cause }) => [to, cause?.kind])).toEqual([
    [0, 'appearance'],
    [1, undefined],
  ])
})
