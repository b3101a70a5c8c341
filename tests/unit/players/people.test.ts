import { describe, expect, it } from 'vitest'
import { writeNote } from '@shared/campaign/commands/campaign'
import { deleteCrew, duplicateCrew, editCrew } from '@shared/crews/commands/crews'
import { setHeadcount } from '@shared/crews/commands/headcount'
import { editMember, joinCrew, leaveCrew } from '@shared/crews/commands/members'
import { packCrew } from '@shared/formats/crewFileContents'
import { commitImport } from '@shared/imports/commands/imports'
import { createJob } from '@shared/jobs/commands/jobs'
import { enlistNpc } from '@shared/people/commands/enlist'
import { createNpc, deleteNpc, editNpc, setNpcPortrait } from '@shared/people/commands/npcs'
import { forPlayers, toldOf } from '../../support/players'
import { TestCampaign } from '../../support/testCampaign'

function setUp() {
  const table = new TestCampaign()
  const crewId = table.addCrew('Kites', [{ name: 'Wick' }])
  const roster = () => forPlayers(table).crews.find(({ name }) => name === 'Kites')!.sheet!.lists.roster
  return { table, crewId, roster, seen: () => JSON.stringify(forPlayers(table)) }
}

it('keeps the name and face of an NPC on an Open roster until the GM reveals them', () => {
  const { table, crewId, roster, seen } = setUp()
  const npcId = table.run(createNpc, { name: 'Zebra' })
  table.run(setNpcPortrait, { npcId, image: 'data:image/png;base64,ZebraZebraZe' })
  table.run(enlistNpc, { npcId, crewId })
  table.run(writeNote, { note: 'Zebra is here', shared: true })
  expect(seen()).not.toMatch(/zebra/i)
  expect(roster().rows[1]!.cells[0]).toBe('Someone')

  table.run(setNpcPortrait, { npcId, image: 'data:image/png;base64,AAAA' })
  table.run(editNpc, { npcId, fields: { visibility: 'open' } })
  expect(roster().rows[1]!.cells[0]).toBe('Zebra')
  table.run(setNpcPortrait, { npcId, image: null })
  table.run(editNpc, { npcId, fields: { visibility: 'known', coverName: 'Green' } })
  expect(roster().rows[1]!.cells[0]).toBe('Someone')
  expect(seen()).not.toContain('Zebra is here')
})

it('does not tell what a member is called after going over to a Secret crew', () => {
  const { table, crewId, roster, seen } = setUp()
  const personIds = [table.roster(crewId)[0]!.id]
  const cult = table.addCrew('Cult')
  table.run(editCrew, { crewId: cult, fields: { visibility: 'secret' } })
  table.run(leaveCrew, { crewId, personIds })
  table.run(joinCrew, { crewId: cult, personIds })
  const before = seen()
  for (const name of ['Brother Zebra', 'Abbot Zebra']) table.run(editMember, { personIds, fields: { name } })
  expect(seen()).toBe(before)
  expect(roster().aside).toContain('formerly Wick')

  table.run(editCrew, { crewId: cult, fields: { visibility: 'open' } })
  expect(roster().aside).toContain('formerly Abbot Zebra')
})

it('holds back what was written of a cover name once its bearer turns Secret', () => {
  const { table, seen } = setUp()
  const npcId = table.run(createNpc, { name: 'Zebra', visibility: 'known', coverName: 'Mr Green' })
  table.run(writeNote, { note: 'We met Mr Green', shared: true })
  expect(seen()).toContain('We met')
  table.run(editNpc, { npcId, fields: { visibility: 'secret' } })
  expect(seen()).not.toMatch(/green/i)
})

it('leaves a secret passage out of a name', () => {
  const { table, seen } = setUp()
  for (const name of ['Escort %%a zebra trap%%', '%%Zebra%%'])
    table.run(createJob, { name, visibility: 'open' })
  expect(forPlayers(table).jobs.map(({ name }) => name)).toEqual(['A job', 'Escort'])
  expect(seen()).not.toMatch(/zebra/i)
})

it('holds back a Secret person’s surname, but not an everyday word or a name that is public', () => {
  const { table } = setUp()
  for (const name of ['Captain Vex Harlan', 'Old Miller', 'Jon The Wick', 'Anna May'])
    table.run(createNpc, { name })
  const notes = ['Harlan did it', 'Ask **Vex’s** men', 'The Captain paid the miller', 'Wick left in May']
  for (const note of notes) table.run(writeNote, { note, shared: true })
  expect(toldOf(table).held.map(({ text }) => text)).toEqual(notes.slice(0, 2))
})

it('calls a crew hurt when its members bear the damage', () => {
  const { table, crewId } = setUp()
  const words = [0, 3, 6].map((injury) => {
    table.edit((tx) => void tx.patch('people', table.roster(crewId)[0]!.id, { injury }))
    return forPlayers(table).crews[0]!.state
  })
  expect(words).toEqual(['Unhurt', 'Hurt', 'Badly hurt'])
})

describe('a Secret NPC on an Open roster', () => {
  function enlisted() {
    const { table, crewId, seen } = setUp()
    const npcId = table.run(createNpc, { name: 'Zebra' })
    table.run(setNpcPortrait, { npcId, image: 'data:image/png;base64,ZebraZebraZe' })
    table.run(enlistNpc, { npcId, crewId })
    const personIds = [table.state.npcs.get(npcId)!.memberId!]
    const file = packCrew(table.whole, table.crew(crewId))
    const bring = (into = table) =>
      into.run(commitImport, { into: { name: '' }, members: [], entries: [], crews: [file] })
    return { table, crewId, npcId, personIds, bring, seen }
  }
  type Case = ReturnType<typeof enlisted>

  it.each<[string, (each: Case) => unknown]>([
    ['the crew is duplicated', ({ table, crewId }) => table.run(duplicateCrew, { crewId })],
    [
      'only a duplicate is left',
      ({ table, crewId }) => [duplicateCrew, deleteCrew].map((each) => table.run(each, { crewId })),
    ],
    ['their count is raised', ({ table, personIds }) => table.run(setHeadcount, { personIds, count: 2 })],
    [
      'they get a new portrait',
      ({ table, npcId }) => table.run(setNpcPortrait, { npcId, image: 'data:image/png;base64,AAAA' }),
    ],
    ['the crew’s file is imported', ({ bring }) => bring()],
    [
      'the crew is deleted and imported',
      ({ table, crewId, bring }) => [table.run(deleteCrew, { crewId }), bring()],
    ],
    [
      'their deletion is refused',
      ({ table, npcId }) => expect(() => table.run(deleteNpc, { npcId })).toThrow('would then see'),
    ],
  ])('stays secret when %s', (_, act) => {
    const each = enlisted()
    act(each)
    expect(each.seen()).not.toMatch(/zebra/i)
  })

  it('stays secret in another campaign', () => {
    const other = new TestCampaign()
    enlisted().bring(other)
    expect([...other.state.npcs.values()]).toMatchObject([{ name: 'Zebra' }])
    expect(JSON.stringify(forPlayers(other))).not.toMatch(/zebra/i)
  })
})
