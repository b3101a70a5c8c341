import { expect, it } from 'vitest'
import { writeNote } from '@shared/campaign/commands/campaign'
import { deleteCrew } from '@shared/crews/commands/crews'
import { leaveCrew } from '@shared/crews/commands/members'
import { createJob } from '@shared/jobs/commands/jobs'
import { addEntry } from '@shared/money/commands/entries'
import { blankPage, putPages } from '@shared/notes/stored'
import { addContact, deleteContact } from '@shared/people/commands/contacts'
import { enlistNpc } from '@shared/people/commands/enlist'
import { mergeNpcs } from '@shared/people/commands/merge'
import { createNpc, editNpc } from '@shared/people/commands/npcs'
import { contactsOf, relationsOf } from '@shared/people/contacts'
import { playerLister } from '@shared/players/listing'
import { setReputation } from '@shared/standing/commands/reputation'
import { World } from '../../support/world'

it('joins a roster with their scores, and comes back to the same row', () => {
  const world = new World()
  const { crewId } = world
  const scores = { st: 13, dx: 9, iq: 11, ht: 12 }
  const npcId = world.run(createNpc, { name: 'Quill', scores, visibility: 'open' })
  world.run(enlistNpc, { npcId, crewId })
  expect(() => world.run(enlistNpc, { npcId, crewId })).toThrow('already serve')
  const memberId = world.state.npcs.get(npcId)!.memberId!
  world.run(leaveCrew, { crewId, personIds: [memberId] })
  world.run(enlistNpc, { npcId, crewId })
  world.run(editNpc, { npcId, fields: { name: 'Mr. Quill' } })
  expect(world.roster(crewId).at(-1)).toMatchObject({ id: memberId, name: 'Mr. Quill', ...scores })
})

it('serves under a cover name', () => {
  const world = new World()
  const npcId = world.run(createNpc, { name: 'Okapi', visibility: 'known', coverName: 'Green' })
  world.run(enlistNpc, { npcId, crewId: world.crewId })
  world.run(editNpc, { npcId, fields: { name: 'Okapi Rex' } })
  expect(world.roster(world.crewId).at(-1)?.name).toBe('Green')
  expect(JSON.stringify(playerLister()(world.whole).state)).not.toContain('Okapi')
})

it('has a member or a whole crew as a foe, until they are deleted', () => {
  const world = new World()
  const { crewId } = world
  const foes = world.addCrew('Owls', [{ name: 'Hoot' }])
  const enmity = { crewId, relation: 'enemy', points: 5, withXp: true } as const
  for (const whoId of [foes, world.roster(foes)[0]!.id]) world.run(addContact, { ...enmity, whoId })
  expect([contactsOf(world.state, crewId).map(({ name }) => name), world.xp]).toEqual([['Hoot', 'Owls'], 10])
  expect(() => world.run(addContact, { ...enmity, whoId: crewId })).toThrow('its own')
  world.run(deleteCrew, { crewId: foes })
  expect(relationsOf(world.state, foes)).toEqual([])
})

it('gives no XP again for an enemy who is removed, renamed and added back', () => {
  const world = new World()
  const whoId = world.run(createNpc, { name: 'Vex' })
  const enemy = { crewId: world.crewId, whoId, relation: 'enemy', points: 10, withXp: true } as const
  world.run(deleteContact, { contactId: world.run(addContact, enemy) })
  world.run(editNpc, { npcId: whoId, fields: { name: 'Lord Vex' } })
  world.run(addContact, enemy)
  expect(world.xp).toBe(10)
})

it('keeps a secret relation out of the players’ lists, journal and XP log', () => {
  const world = new World()
  const whoId = world.run(createNpc, { name: 'Vex', visibility: 'open' })
  world.run(addContact, {
    crewId: world.crewId,
    whoId,
    relation: 'enemy',
    points: 5,
    withXp: true,
    hidden: true,
  })
  const { npcs, ...rest } = playerLister()(world.whole).state
  expect(npcs).toMatchObject([{ name: 'Vex', relations: [] }])
  expect(JSON.stringify(rest)).not.toContain('Vex')
})

it('merges namesakes: references and links follow, and secrets stay secret', () => {
  const world = new World()
  const [crewId, owls] = [world.crewId, world.addCrew('Owls', [{}])]
  const old = world.run(createNpc, { name: 'Idris', occupation: 'Spy', notes: 'Limps.' })
  const kept = world.run(createNpc, { name: 'Idris', visibility: 'open', notes: 'Tall.' })
  world.run(addContact, { crewId, whoId: kept, relation: 'ally' })
  world.run(addContact, { crewId: owls, whoId: old, relation: 'enemy' })
  const link = (id: string) => `See [[Idris^${id}]].`
  const errand = { name: 'Errand', crewId, clientPersonId: old, notes: link(old) }
  const jobId = world.run(createJob, { ...errand, visibility: 'secret' })
  world.edit((tx) => putPages(tx, [{ page: blankPage('prep', 'Prep'), text: link(old) }]))

  expect(world.run(mergeNpcs, { npcIds: [old, kept] })).toBe(kept)
  const { npcs, jobs, pageTexts } = world.whole
  expect([...npcs.values()]).toMatchObject([{ occupation: '', notes: 'Tall.\n\nLimps.\n\nSpy' }])
  expect(jobs.get(jobId)).toMatchObject({ clientPersonId: kept, notes: link(kept) })
  expect(pageTexts.get('prep')?.text).toBe(link(kept))
  expect(relationsOf(world.state, kept)).toMatchObject([
    { crewId, hidden: false },
    { crewId: owls, hidden: true },
  ])
})

it('leaves one relation to a crew that knew both, which remembers the XP', () => {
  const world = new World()
  const { crewId } = world
  const npcIds = ['Ona', 'Vex'].map((name) => world.run(createNpc, { name }))
  world.run(addContact, { crewId, whoId: npcIds[0]!, relation: 'ally' })
  world.run(addContact, { crewId, whoId: npcIds[1]!, relation: 'enemy', points: 5, withXp: true })
  world.run(mergeNpcs, { npcIds })
  expect(contactsOf(world.state, crewId)).toMatchObject([{ relation: 'ally', enmity: 'gained' }])
})

it('leaves no link to one who was merged away, and counts each journal note once', () => {
  const world = new World()
  const { crewId } = world
  const [kept, old] = ['Idris', 'Idris'].map((name) => world.run(createNpc, { name }))
  const note = `For [[Idris^${old}]].`
  world.run(addEntry, { crewId, cents: 100, note })
  world.run(setReputation, { crewId, factionId: world.faction('Guild'), value: 2, note })
  world.run(writeNote, { note, shared: false })
  world.run(writeNote, { note: `${note} And [[Idris^${kept}]].`, shared: false })
  world.run(mergeNpcs, { npcIds: [kept!, old!] })
  const { ledger, standingHistory, journal, journalLinks } = world.whole
  for (const records of [ledger, standingHistory, journal]) {
    expect(JSON.stringify([...records])).toContain(`^${kept}`)
    expect(JSON.stringify([...records])).not.toContain(`^${old}`)
  }
  expect([...journalLinks.values()]).toEqual([{ id: kept, count: 2 }])
})
