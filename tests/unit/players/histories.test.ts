// What the players are told after a thing has been hidden, moved, merged or deleted.
import { expect, it } from 'vitest'
import { writeNote } from '@shared/campaign/commands/campaign'
import { editCrew } from '@shared/crews/commands/crews'
import { endEncounter } from '@shared/encounter/commands/encounter'
import { createGoal, deleteGoal, editGoal, tickGoal } from '@shared/goals/commands/goals'
import { createJob, deleteJob, editJob, setJobStatus } from '@shared/jobs/commands/jobs'
import { settleJob, unsettleJob } from '@shared/jobs/commands/settlement'
import { addEntry, correctEntry, deleteEntry } from '@shared/money/commands/entries'
import { deploy } from '@shared/opposition/commands/deploy'
import { STOCK } from '@shared/opposition/stock'
import { addContact, deleteContact, editContact } from '@shared/people/commands/contacts'
import { mergeNpcs } from '@shared/people/commands/merge'
import { createNpc, deleteNpc, editNpc } from '@shared/people/commands/npcs'
import { createPlace, deletePlace } from '@shared/places/commands/places'
import { setLocation, travel } from '@shared/places/commands/travel'
import { whyHeld } from '@shared/players/disclosure'
import { createShip, deleteShip, setShipCrew } from '@shared/ships/commands/ships'
import { createFaction, editFaction } from '@shared/standing/commands/factions'
import { MoneyCampaign } from '../../support/money'
import { forPlayers, toldOf } from '../../support/players'

function setUp() {
  const table = new MoneyCampaign()
  const crewId = table.addCrew('Kites', [{ name: 'Wick' }, {}])
  const cell = table.addCrew('Cell', [], crewId)
  table.run(editCrew, { crewId: cell, fields: { visibility: 'secret' } })
  return {
    table,
    crewId,
    cell,
    seen: () => JSON.stringify(forPlayers(table)),
    /** Those of the texts that would be held back. */
    held: (...texts: string[]) => texts.filter((text) => whyHeld(text, toldOf(table).disclosure)),
  }
}

const TERMS = { succeeded: true, payCents: 4000, xp: 0, clientChange: 0, targetChange: 0 }

it('keeps a job, a ship and a goal hidden when they leave the owner that hid them', () => {
  const { table, crewId, cell, seen } = setUp()
  const factionId = table.run(createFaction, { name: 'Cult' })
  const jobId = table.run(createJob, { name: 'Heist', crewId: cell })
  const shipId = table.run(createShip, { name: 'Ghost', maxHull: 10, crewId: cell })
  const goalId = table.run(createGoal, { name: 'Doom', factionId, visibility: 'open' })
  const before = seen()
  table.run(editJob, { jobId, fields: { crewId } })
  table.run(setShipCrew, { shipId, crewId: null })
  table.run(editGoal, { goalId, fields: { factionId: null } })
  expect(seen()).toBe(before)
})

it('keeps a goal hidden that leaves a Secret owner as its own visibility is lowered', () => {
  const { table, seen } = setUp()
  const factionId = table.run(createFaction, { name: 'Cult' })
  const goalId = table.run(createGoal, { name: 'Doom', factionId, visibility: 'open' })
  table.run(editGoal, { goalId, fields: { factionId: null, visibility: 'known' } })
  expect(seen()).not.toContain('Doom')
})

it('starts the contact of a Secret party crew Secret', () => {
  const { table, cell, seen } = setUp()
  table.run(addContact, { crewId: cell, name: 'Zebra', relation: 'ally' })
  expect(seen()).not.toContain('Zebra')
})

it('takes back all word of a relation that is hidden later, even once it is removed', () => {
  const { table, crewId, seen } = setUp()
  const bond = { relation: 'enemy', points: 5, withXp: true } as const
  const contactId = table.run(addContact, { crewId, name: 'Oda', ...bond })
  expect(seen()).toContain('Oda is an enemy of Kites')
  table.run(editContact, { contactId, fields: { hidden: true } })
  expect(seen()).not.toMatch(/enemy/i)
  table.run(deleteContact, { contactId })
  expect(seen()).not.toMatch(/enemy/i)
})

it('does not say in the XP log that someone who is only Known is an enemy', () => {
  const { table, crewId, seen } = setUp()
  table.run(addContact, {
    crewId,
    name: 'Oda',
    visibility: 'known',
    relation: 'enemy',
    points: 5,
    withXp: true,
  })
  expect(seen()).not.toMatch(/enemy/i)
})

it('has no journal line for the shares, fare or corrected entry of a secret', () => {
  const { table, crewId, cell, seen } = setUp()
  table.deposit(crewId, 90_000)
  const [placeId, toId] = ['Home', 'Haven'].map((name) =>
    table.run(createPlace, { name, visibility: 'open' }),
  )
  const { journal } = forPlayers(table)

  const jobId = table.run(createJob, { name: 'Heist', crewId, visibility: 'secret' })
  table.run(setJobStatus, { jobId, status: 'accepted' })
  table.run(settleJob, { jobId, ...TERMS, sharedCents: 1000 })
  table.run(setLocation, { travelerId: cell, placeId: placeId! })
  table.run(travel, {
    travelerIds: [cell],
    toId: toId!,
    days: 2,
    fareCents: 300,
    payerId: crewId,
    passTime: false,
  })
  table.run(addEntry, { crewId: cell, cents: -700 })
  const place = { fundId: crewId, month: 0, entry: table.entries(crewId, 0).at(-1)! }
  table.run(correctEntry, { ...place, fields: { cents: -800 } })
  table.run(deleteEntry, place)
  expect(forPlayers(table).journal).toEqual(journal)
  expect(seen()).not.toContain('Fare')
})

it('takes back the shared note on a job that is unsettled', () => {
  const { table, crewId, seen } = setUp()
  const jobId = table.run(createJob, { name: 'Run', crewId })
  table.run(setJobStatus, { jobId, status: 'accepted' })
  table.run(settleJob, { jobId, ...TERMS, note: 'It was a trap', shared: true })
  expect(seen()).toContain('trap')
  table.run(unsettleJob, { jobId })
  expect(seen()).not.toContain('trap')
})

it('does not give one cover the description of another in a merge', () => {
  const { table, seen } = setUp()
  const npcIds = [
    table.run(createNpc, { name: 'Oda', visibility: 'known' }),
    table.run(createNpc, {
      name: 'Oda',
      visibility: 'known',
      coverName: 'The Mask',
      description: 'A killer',
    }),
  ]
  table.run(mergeNpcs, { npcIds })
  expect(seen()).not.toContain('killer')
})

it('holds back each name of a Secret person, also after a deletion, and says which', () => {
  const { table, held } = setUp()
  const npcId = table.run(createNpc, { name: 'Vex Harlan', visibility: 'known', coverName: 'Mr Okapi' })
  table.run(editNpc, { npcId, fields: { visibility: 'secret' } })
  const texts = ['Vex did it', 'Ask Harlan', 'We met Mr Okapi']
  expect(held(...texts)).toEqual(texts)
  table.run(deleteNpc, { npcId })
  expect(held(...texts)).toEqual(texts)
  expect(whyHeld('Ask Harlan', toldOf(table).disclosure)).toBe(
    'It gives away a secret about Vex Harlan (“Harlan”, deleted).',
  )
})

it('holds back one name of a Secret crew’s member, but no word that only describes one', () => {
  const { table, held } = setUp()
  const names = ['Sergeant Jory Kade', 'Laser Gunner', 'Red Sonja', 'Will']
  const foes = table.addCrew('Foes', [...names.map((name) => ({ name })), { name: 'Dock Zebras', count: 6 }])
  table.run(editCrew, { crewId: foes, fields: { visibility: 'secret' } })
  const telling = ['Kade ran', 'Jory ran', 'Sonja ran', 'Ask Will']
  const plain = ['Laser Rifle', 'The Sergeant ran', 'Red lights', 'We will go', 'Zebras graze']
  expect(held(...telling, ...plain)).toEqual(telling)
})

it('holds back nothing more because something was deleted', () => {
  const { table, held } = setUp()
  table.run(createJob, { name: 'Salvage', visibility: 'open' })
  table.run(deleteJob, { jobId: table.run(createJob, { name: 'Salvage' }) })
  const parentId = table.run(createPlace, { name: 'Tharsis' })
  table.run(deletePlace, { placeId: table.run(createPlace, { name: 'Haven', parentId, visibility: 'open' }) })
  const crewId = table.addCrew('Foes')
  table.run(editCrew, { crewId, fields: { visibility: 'known' } })
  table.run(deleteShip, { shipId: table.run(createShip, { name: 'Ghost', maxHull: 10, crewId }) })
  expect(held('Salvage', 'Haven', 'Ghost')).toEqual([])
})

it('hides a deleted goal when its faction turns Secret', () => {
  const { table, seen } = setUp()
  const factionId = table.run(createFaction, { name: 'Cult', visibility: 'open' })
  const goalId = table.run(createGoal, { name: 'Doom', factionId, visibility: 'open' })
  table.run(tickGoal, { goalId, change: 1 })
  table.run(deleteGoal, { goalId })
  table.run(writeNote, { note: 'Doom is near', shared: true })
  expect(seen()).toContain('Doom')
  table.run(editFaction, { factionId, fields: { visibility: 'secret' } })
  expect(seen()).not.toContain('Doom')
})

it('forgets the name of ready opposition that stayed Secret through its fight', () => {
  const { table, held } = setUp()
  const squad = { templateId: STOCK[0]!.id, heads: 4, quality: 'regular', side: 'hostile' } as const
  table.run(deploy, { crews: [], squads: [squad] })
  const { id: crewId, name } = [...table.whole.crews.values()].find(({ temporary }) => temporary)!
  table.run(editCrew, { crewId, fields: { visibility: 'secret' } })
  expect(held(name)).toEqual([name])
  table.run(endEncounter, null)
  expect(held(name)).toEqual([])
})
