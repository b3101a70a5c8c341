import { expect, it } from 'vitest'
import { writeNote } from '@shared/campaign/commands/campaign'
import { sum } from '@shared/core/lists'
import { createCrew, deleteCrew, editCrew, moveCrew } from '@shared/crews/commands/crews'
import { deleteMember, editMember } from '@shared/crews/commands/members'
import { endEncounter, nextRound, startEncounter } from '@shared/encounter/commands/encounter'
import { playerLedgerCsv } from '@shared/formats/sheets/playerSheets'
import { createJob, setJobStatus } from '@shared/jobs/commands/jobs'
import { settleJob } from '@shared/jobs/commands/settlement'
import { usualTerms } from '@shared/jobs/jobs'
import { REACTION_TERMS } from '@shared/jobs/kinds'
import { addBill } from '@shared/money/commands/bills'
import { addEntry, correctEntry, deleteEntry } from '@shared/money/commands/entries'
import { addContact } from '@shared/people/commands/contacts'
import { createPlace } from '@shared/places/commands/places'
import { holdTextAgain, releaseText, setVisibility } from '@shared/players/commands/secrets'
import { playerLister } from '@shared/players/listing'
import { endBattle, endRound, startBattle } from '@shared/ships/commands/battle'
import { createShip } from '@shared/ships/commands/ships'
import { createFaction, deleteFaction, editFaction, tieFactions } from '@shared/standing/commands/factions'
import { applyKnockOns, explainReputation, setReputation } from '@shared/standing/commands/reputation'
import { MoneyCampaign } from '../../support/money'
import { forPlayers, toldOf } from '../../support/players'

function setUp() {
  const table = new MoneyCampaign()
  const state = () => forPlayers(table)
  return {
    table,
    state,
    crewId: table.addCrew('Kites', [{}, {}]),
    hide: (crewId: string) => table.run(editCrew, { crewId, fields: { visibility: 'secret' } }),
    secret: (name: string) => table.run(createFaction, { name, visibility: 'secret' }),
    share: (note: string) => table.run(writeNote, { note, shared: true }),
    kinds: () => state().journal.map(({ kind }) => kind),
    held: () => toldOf(table).held.map(({ text }) => text),
    seen: () => JSON.stringify(state()),
    entries: () => state().funds[0]!.months.flatMap(({ entries }) => entries),
  }
}

it('starts what is the party’s own Open, and all else Secret', () => {
  const { table, crewId, state } = setUp()
  const foes = table.run(createCrew, { name: 'Foes', role: 'opposition' })
  table.run(createCrew, { name: 'Friends', role: 'allied' })
  table.run(createFaction, { name: 'Guild' })
  for (const [name, id] of [
    ['Ours', crewId],
    ['Theirs', foes],
    ['Nobody’s', null],
  ] as const) {
    table.run(createJob, { name: `${name} job`, crewId: id })
    table.run(createShip, { name: `${name} ship`, maxHull: 10, crewId: id })
    if (id) table.run(addContact, { name: `${name} fixer`, crewId: id, relation: 'ally' })
  }
  table.run(editCrew, { crewId: foes, fields: { visibility: 'open' } })
  const { crews, factions, jobs, ships } = state()
  const contacts = crews.flatMap(({ sheet }) => sheet!.lists.contacts.rows.map(({ cells }) => cells[0]))
  expect([...[crews, factions, jobs, ships].flat().map(({ name }) => name), ...contacts]).toEqual([
    'Kites',
    'Foes',
    'Ours job',
    'Ours ship',
    'Ours fixer',
  ])
})

it('holds back a text whole until it is released, and again when it gives away another secret', () => {
  const { table, secret, share, seen, held } = setUp()
  const text = 'A black hand was painted on Vex'
  secret('Black Hand')
  share(text)
  expect([seen().includes('painted'), held()]).toEqual([false, [text]])
  table.run(releaseText, { text })
  expect([seen().includes(text), held()]).toEqual([true, []])
  secret('Vex')
  expect(held()).toEqual([text])
  table.run(releaseText, { text })
  table.run(holdTextAgain, { releaseId: [...table.whole.releases.keys()][0]! })
  expect(seen()).not.toContain('painted')
})

it('holds back a former name, also after a deletion, and not once the secret is out', () => {
  const { table, secret, share, held } = setUp()
  const factionId = secret('Zebra')
  share('We met Zebra')
  table.run(editFaction, { factionId, fields: { name: 'Okapi' } })
  expect(held()).toEqual(['We met Zebra'])
  table.run(editFaction, { factionId, fields: { visibility: 'open' } })
  expect(held()).toEqual([])
  table.run(editFaction, { factionId, fields: { visibility: 'secret' } })
  table.run(deleteFaction, { factionId })
  expect(held()).toEqual(['We met Zebra'])
})

it('holds back a secret member’s former name, unless it was a plain word', () => {
  const { table, hide, share, held } = setUp()
  const foes = table.addCrew('Foes', [{ name: 'Zebra' }, { name: 'Guards', count: 4 }])
  hide(foes)
  share('We met Zebra')
  share('We met guards')
  for (const { id, name } of table.roster(foes))
    table.run(editMember, { personIds: [id], fields: { name: `Okapi${name}` } })
  expect(held()).toEqual(['We met Zebra'])
})

it('shows a Known crew by its cover name, with rough words and no figures', () => {
  const { table, state, share, seen } = setUp()
  const crewId = table.addCrew('Zebra Cell', [{ name: 'Agent Zebra', count: 37 }])
  const fields = { visibility: 'known', coverName: 'Men in gray', description: 'They watch.' } as const
  table.run(editCrew, { crewId, fields })
  table.run(startEncounter, { crewIds: [crewId] })
  share('The Zebra Cell again')
  expect(state().crews[1]).toMatchObject({
    key: 'men-in-gray',
    description: 'They watch.',
    size: 'Dozens',
    sheet: null,
  })
  expect(state().encounter!.combatants).toMatchObject([{ key: 'men-in-gray', figures: null }])
  expect(seen()).not.toMatch(/zebra|37/i)
  table.run(deleteCrew, { crewId })
  expect(seen()).not.toMatch(/zebra/i)
})

it('calls a job whose title is held back “A job”, but spares the namesake of a secret job', () => {
  const { table, secret, state } = setUp()
  secret('Zebra')
  table.run(createJob, { name: 'Salvage', visibility: 'secret' })
  for (const name of ['Spy on the Zebra', 'Zebra', 'Salvage', 'Salvage again'])
    table.run(createJob, { name, visibility: 'open' })
  expect(state().jobs.map(({ name }) => name)).toEqual(['Salvage again', 'Salvage', 'A job', 'A job'])
})

it('sums up what a secret sub-crew and a secret job do to an open fund, and tells no more', () => {
  const { table, crewId, hide, seen, state, entries } = setUp()
  const cell = table.addCrew('Cell', [{ name: 'Hands', count: 2 }], crewId)
  const clientId = table.run(createFaction, { name: 'Guild', visibility: 'open' })
  table.run(addEntry, { crewId, cents: 90_000, note: 'Stake', shared: true })
  table.run(addEntry, { crewId: cell, cents: -700, category: 'Sabotage', note: 'Fuses', shared: true })
  table.run(addBill, { crewId: cell, name: 'Wages', category: 'Sabotage', cents: 500, perHead: true })
  const jobId = table.run(createJob, {
    name: 'Heist',
    crewId,
    clientId,
    rewardCents: 4000,
    visibility: 'secret',
  })
  table.run(setJobStatus, { jobId, status: 'accepted' })
  table.run(settleJob, {
    jobId,
    succeeded: true,
    ...usualTerms(table.state, table.whole.jobs.get(jobId)!, true),
    sharedCents: 0,
  })
  table.close()
  hide(cell)
  expect(entries().map(({ text, cents }) => [text, cents])).toEqual([
    ['Stake', 90_000],
    ['Other income', 4000],
    ['Other spending', -1700],
  ])
  expect(sum(entries(), ({ cents }) => cents)).toBe(table.balance(crewId))
  expect(seen() + playerLedgerCsv(state(), state().funds[0]!)).not.toMatch(/Sabotage|Fuses|Wages|Heist|Cell/)
})

it('takes a note from the players when it is unshared, rewritten or deleted', () => {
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
    expect(seen()).toContain('Zebra')
  }
  table.run(deleteEntry, place)
  expect(seen()).not.toContain('Zebra')

  const factionId = table.run(createFaction, { name: 'Guild', visibility: 'open' })
  table.run(setReputation, { crewId, factionId, value: 1, note: 'Zebra', shared: true })
  expect(seen()).toContain('Zebra')
  table.run(explainReputation, { crewId, index: 0, shared: false })
  expect(seen()).not.toContain('Zebra')
})

it('hides what was deleted from a crew before the crew turned Secret', () => {
  const { table, hide, seen } = setUp()
  const cell = table.addCrew('Cell', [{ name: 'Agent Zebra' }])
  table.run(deleteCrew, { crewId: table.addCrew('Zebra Wing', [], cell) })
  table.run(deleteMember, { personIds: [table.roster(cell)[0]!.id] })
  expect(seen()).toContain('Agent Zebra')
  hide(cell)
  expect(seen()).not.toContain('Zebra')
})

it('keeps a sub-crew and its jobs secret when it leaves a secret parent or is deleted', () => {
  const { table, hide, seen } = setUp()
  const cell = table.addCrew('Cell')
  const [moved, deleted] = [table.addCrew('Zebra Wing', [], cell), table.addCrew('Tail', [], cell)]
  hide(cell)
  table.run(createJob, { name: 'Zebra hunt', crewId: deleted })
  table.run(moveCrew, { crewId: moved, parentId: null })
  table.run(deleteCrew, { crewId: deleted })
  expect(seen()).not.toContain('Zebra')
})

it('holds back the names of people who serve only in secret crews, even once they are deleted', () => {
  const { table, hide, share, held } = setUp()
  const cell = table.addCrew('Cell', [{ name: 'Zebra' }, { name: 'Okapi twins', count: 2 }])
  const notes = ['We saw zebra', 'And the Okapi twins']
  notes.forEach(share)
  hide(cell)
  expect(held()).toEqual(notes)
  table.run(deleteCrew, { crewId: cell })
  expect(held()).toEqual(notes)
})

it('holds back no plain word, skill or built-in name that a secret shares', () => {
  const { table, hide, held } = setUp()
  const open = table.addCrew('Owls', [{ skills: [{ name: 'Pilot', level: 12, attribute: null }] }])
  table.run(addBill, { crewId: open, name: 'Crew wages', cents: 1 })
  hide(
    table.addCrew(table.whole.campaign.rules.scales[0]!.name, [
      { name: 'Crew', count: 40 },
      { name: 'Pilot' },
    ]),
  )
  expect(held()).toEqual([])
})

it('keeps a name secret though something Open that had it was deleted', () => {
  const { table, crewId, secret, seen } = setUp()
  const factionId = table.run(createFaction, { name: 'Zebra', visibility: 'open' })
  table.run(setReputation, { crewId, factionId, value: 1 })
  table.run(deleteFaction, { factionId })
  secret('Zebra')
  expect(seen()).not.toContain('Zebra')
})

it('tells of a fight only if someone whom the players know of was in it', () => {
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
    return kinds().filter((kind) => /^(encounter|battle).*(Started|Began|Ended)$/.test(kind))
  }
  expect(fight([cell], [ghost!])).toEqual([])
  expect(fight([cell, crewId], [ghost!, kite!])).toHaveLength(6)
})

it('does not say that a secret was written down', () => {
  const { table, crewId, seen } = setUp()
  const before = seen()
  table.run(editCrew, { crewId, fields: { notes: 'Doomed' } })
  const contacts = [{ name: 'Zebra', relation: 'enemy' as const, hidden: true }]
  table.run(editMember, { personIds: [table.roster(crewId)[0]!.id], fields: { contacts } })
  table.run(addContact, { crewId, name: 'Okapi', relation: 'enemy', visibility: 'secret' })
  expect(seen()).toEqual(before)
})

it('does not say that a faction has a secret ally', () => {
  const { table, crewId, secret, seen } = setUp()
  const factionId = secret('Zebra')
  const otherId = table.run(createFaction, { name: 'Guild', visibility: 'open' })
  table.run(tieFactions, { factionId, otherId, stance: 'ally' })
  table.run(applyKnockOns, { crewId, factionId, changes: [{ factionId: otherId, change: 1 }] })
  expect(seen()).toContain('Guild raised its opinion of Kites from 0 to +1.')
  expect(seen()).not.toMatch(/an ally|someone/)
})

it('lists again only what a change touches', () => {
  const { table, crewId } = setUp()
  const other = table.addCrew('Owls', [{}])
  table.deposit(crewId, 100)
  const list = playerLister()
  const before = list(table.whole).state
  table.run(editMember, { personIds: [table.roster(other)[0]!.id], fields: { st: 14 } })
  const after = list(table.whole).state
  expect(after.crews[0]!.sheet!.lists.roster).toBe(before.crews[0]!.sheet!.lists.roster)
  expect(after.funds[0]!.months).toBe(before.funds[0]!.months)
  expect(after.crews[1]!.sheet!.lists.roster.rows[0]!.cells[1]).toBe('14')
})

it('gives the party its coming upkeep, with nothing of a secret sub-crew in it', () => {
  const { table, crewId, hide, state } = setUp()
  const cell = table.addCrew('Cell', [], crewId)
  table.deposit(crewId, 3500)
  table.run(addBill, { crewId, name: 'Food', cents: 500, perHead: true })
  table.run(addBill, { crewId: cell, name: 'Fuses', cents: 2000 })
  const outlook = () => {
    const { figures, upkeep } = state().funds[0]!.outlook!
    return [...figures.map(({ value }) => value), ...upkeep.rows.map(({ cells }) => cells.join(' '))]
  }
  expect(outlook()).toEqual(['−$30.00', '1 month', 'Food −$10.00', 'Fuses −$20.00'])
  hide(cell)
  expect(outlook()).toEqual(['−$10.00', '3 months', 'Food −$10.00'])
})

it('tells what came of haggling, but not the dice or the standing behind it', () => {
  const { table, crewId, secret, state } = setUp()
  const jobId = table.run(createJob, { name: 'Run', crewId, clientId: secret('Zebra'), rewardCents: 100 })
  const terms = [
    { kind: REACTION_TERMS[0], value: 11 },
    { kind: 'reputation' as const, value: 3 },
  ]
  table.edit((tx) => tx.log({ kind: 'jobHaggled', crewId, jobId, terms, change: 0, cents: 100 }))
  expect(state().journal.at(-1)!.text).toMatch(/^Kites haggled over the job “Run”: \$1\.00/)
})

it('puts an arrival on the calendar only if the players know the traveler and the place', () => {
  const { table, crewId, state } = setUp()
  const placeId = table.run(createPlace, { name: 'Haven' })
  const stops = [{ placeId, date: { month: 0, day: 9 } }]
  table.edit((tx) => void tx.put('whereabouts', { id: crewId, placeId: null, stops }))
  const arrivals = () => state().calendar.flatMap(({ kind, title }) => (kind === 'arrival' ? title : []))
  expect(arrivals()).toEqual([])
  table.run(setVisibility, { collection: 'places', id: placeId, visibility: 'known' })
  expect(arrivals()).toEqual(['Kites due at Haven'])
  table.run(setVisibility, { collection: 'crews', id: crewId, visibility: 'known' })
  expect(arrivals()).toEqual([])
})
