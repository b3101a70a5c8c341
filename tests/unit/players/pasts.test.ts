// What the journal tells of the time before a record was revealed.
import { readFileSync } from 'node:fs'
import { expect, it } from 'vitest'
import { Workbench, seededChance } from '@shared/campaign/workbench'
import { editCrew } from '@shared/crews/commands/crews'
import { addMember } from '@shared/crews/commands/members'
import { readCampaignFile } from '@shared/formats/campaignFile'
import { createGoal, tickGoal } from '@shared/goals/commands/goals'
import { addContact } from '@shared/people/commands/contacts'
import { revealPast, setVisibility } from '@shared/players/commands/secrets'
import type { Visibility } from '@shared/players/kinds'
import { forPlayers } from '../../support/players'
import { TestCampaign } from '../../support/testCampaign'

it('tells a line only as far as its records were shown when it was written', () => {
  const table = new TestCampaign()
  const id = table.run(createGoal, { name: 'Doom', segments: 24 })
  const show = (visibility: Visibility) => table.run(setVisibility, { collection: 'goals', id, visibility })
  const tick = (change: number) => table.run(tickGoal, { goalId: id, change })
  const told = () =>
    forPlayers(table).journal.flatMap(({ fact }) => (fact?.kind === 'clock' ? fact.change : []))
  for (const [at, visibility] of (['secret', 'known', 'open', 'secret', 'open'] as const).entries()) {
    show(visibility)
    tick(at + 1)
  }
  expect(told()).toEqual([3, 5])

  show('secret')
  expect(() => table.run(revealPast, { id })).toThrow('Secret')
  // The past of what is Known is revealed without its figures.
  show('known')
  table.run(revealPast, { id })
  show('open')
  expect(told()).toEqual([3, 5])
  table.run(revealPast, { id })
  expect(told()).toEqual([1, 2, 3, 4, 5])
  expect(() => table.run(revealPast, { id })).toThrow('already')
})

it('keeps the past of a sub-crew that its parent hid', () => {
  const table = new TestCampaign()
  const parentId = table.addCrew('Cult')
  const crewId = table.addCrew('Cell', [], parentId)
  table.run(editCrew, { crewId: parentId, fields: { visibility: 'secret' } })
  table.run(addMember, { crewId, fields: { name: 'Wick' } })
  table.run(editCrew, { crewId: parentId, fields: { visibility: 'open' } })
  const told = () => JSON.stringify(forPlayers(table).journal)
  expect(told()).not.toContain('Wick')
  table.run(revealPast, { id: crewId })
  expect(told()).toContain('Wick')
})

it('keeps the past of a Secret crew’s member in a line about another crew', () => {
  const table = new TestCampaign()
  const [crewId, id] = [table.addCrew('Kites'), table.addCrew('Cult', [{ name: 'Wick' }])]
  table.run(setVisibility, { collection: 'crews', id, visibility: 'secret' })
  table.run(addContact, { crewId, whoId: table.roster(id)[0]!.id, relation: 'enemy' })
  table.run(setVisibility, { collection: 'crews', id, visibility: 'open' })
  const isTold = () => forPlayers(table).journal.some(({ kind }) => kind === 'contactAdded')
  expect(isTold()).toBe(false)
  table.run(revealPast, { id })
  expect(isTold()).toBe(true)
})

it('keeps the past of what format 1 hid', () => {
  const old = JSON.parse(readFileSync(new URL('../../fixtures/format-1.crewbook', import.meta.url), 'utf8'))
  const crew = Object.assign(old.crews[0], { hidden: true })
  const bench = new Workbench(
    readCampaignFile(new TextEncoder().encode(JSON.stringify(old))),
    seededChance(1),
  )
  const told = () => forPlayers(bench).journal.filter(({ kind }) => kind === 'memberJoined').length
  const before = told()
  bench.run(setVisibility, { collection: 'crews', id: crew.id, visibility: 'open' })
  expect(told()).toBe(before)
  bench.run(revealPast, { id: crew.id })
  expect(told()).toBeGreaterThan(before)
})

it('keeps the past of the members whom format 1 hid', () => {
  const old = JSON.parse(readFileSync(new URL('../../fixtures/format-1.crewbook', import.meta.url), 'utf8'))
  for (const each of [...old.crews, ...old.tombstones]) each.hidden = true
  const bench = new Workbench(
    readCampaignFile(new TextEncoder().encode(JSON.stringify(old))),
    seededChance(1),
  )
  const ofMembers = ['memberStateChanged', 'licenseGranted', 'licenseRevoked', 'liabilityReleased']
  const told = () => forPlayers(bench).journal.filter(({ kind }) => ofMembers.includes(kind))
  for (const { id } of old.crews) bench.run(setVisibility, { collection: 'crews', id, visibility: 'open' })
  expect(told()).toEqual([])
  bench.run(revealPast, { id: old.crews[0].id })
  expect(told()).not.toEqual([])
})
