import { expect, it } from 'vitest'
import { attackOf } from '@shared/arms/blank'
import { splitRow } from '@shared/crews/commands/rows'
import { editMember } from '@shared/crews/commands/members'
import { commitImport } from '@shared/imports/commands/imports'
import { matchArrivals } from '@shared/imports/commands/match'
import type { MemberImport } from '@shared/imports/commands/members'
import type { Arrival } from '@shared/imports/commands/merge'
import { TestCampaign } from '../../support/testCampaign'

const skill = (name: string, level = 12) => ({ name, level, attribute: null })
const ada = (more: Partial<Arrival> = {}): Arrival => ({
  name: 'Ada',
  fileId: 'x',
  scores: { st: 12 },
  skills: [skill('Piloting'), skill('Guns')],
  disadvantages: [{ name: 'Greed', selfControl: 12 }],
  ...more,
})

function bring(table: TestCampaign, crewId: string, arrivals: Arrival[], extras: Partial<MemberImport> = {}) {
  const matches = matchArrivals(table.state, table.crew(crewId), arrivals)
  const members = arrivals.map((arrival, at) => ({ arrival, personIds: matches[at]?.ids ?? [], ...extras }))
  table.run(commitImport, { into: { crewId }, members, entries: [], crews: [] })
  return table.roster(crewId)
}

it('updates a character and keeps what was added in Crewbook', () => {
  const table = new TestCampaign()
  const crewId = table.addCrew('Lantern')
  const extras = { gear: [{ name: 'Blaster', lc: 3, quantity: 1 }], portrait: 'data:image/png;base64,AAAA' }
  const { id, skills } = bring(table, crewId, [ada({ stress: new Map([['Greed', true]]) })], extras)[0]!
  const added = { name: 'Captain Ada', notes: 'Owes Vex', lc: 2, skills: [...skills, skill('Cooking')] }
  table.run(editMember, { personIds: [id], fields: added })
  const license = { name: 'Pilot', holderId: id, lc: 1, feeCents: 0, lapsed: false }
  const none = { issuerId: null, termMonths: null, dueMonth: null, payerId: null, renews: false }
  table.edit((tx) => tx.put('licenses', { id: 'license', ...license, ...none }))

  expect(
    bring(table, crewId, [ada({ scores: { st: 13 }, skills: [skill('Piloting', 14)] })], extras),
  ).toMatchObject([
    {
      ...added,
      id,
      st: 13,
      skills: [skill('Piloting', 14), skill('Cooking')],
      disadvantages: [{ stress: true }],
    },
  ])
  expect(table.said).toEqual(['Imported changes to 1 member into Lantern.'])
  expect(table.whole.licenses.get('license')?.holderId).toBe(id)
  expect([table.whole.gear.size, table.whole.pictures.size]).toEqual([1, 1])
})

it('keeps apart different characters whose files share an id', () => {
  const table = new TestCampaign()
  const crewId = table.addCrew('Lantern')
  bring(table, crewId, [ada()])
  expect(bring(table, crewId, [ada({ name: 'Bo', scores: { st: 0 } })])).toMatchObject([
    { name: 'Ada', st: 12 },
    { name: 'Bo', st: 0 },
  ])
})

it('finds a character in another crew by file and name, but not by name alone', () => {
  const table = new TestCampaign()
  const { id } = bring(table, table.addCrew('Lantern'), [ada()])[0]!
  expect(bring(table, table.addCrew('Ember'), [ada()])[0]?.id).toBe(id)
  expect(bring(table, table.addCrew('Ash'), [ada({ fileId: 'y' })])[0]?.id).not.toBe(id)
})

it('finds a renamed GCA5 character, whose file has no id, from any crew', () => {
  const table = new TestCampaign()
  const crewId = table.addCrew('Lantern')
  const { id } = bring(table, crewId, [ada({ fileId: '' })])[0]!
  table.run(editMember, { personIds: [id], fields: { name: 'The Captain' } })
  const changed = ada({ fileId: '', scores: { st: 14 } })
  expect(matchArrivals(table.state, undefined, [changed])[0]?.ids).toEqual([id])
  expect(bring(table, crewId, [changed])).toMatchObject([{ id, name: 'The Captain', st: 14 }])
})

it('updates attacks and DR, and keeps an attack that the GM added', () => {
  const table = new TestCampaign()
  const crewId = table.addCrew('Lantern')
  const attack = (name: string, level = 12) => attackOf({ name, level, kind: 'melee', damage: '1d' })
  const { id, attacks } = bring(table, crewId, [ada({ attacks: [attack('Saber'), attack('Club')] })])[0]!
  table.edit((tx) => tx.patch('people', id, { attacks: [...attacks, attack('Chair')] }))
  expect(bring(table, crewId, [ada({ scores: { dr: 4 }, attacks: [attack('Saber', 14)] })])).toMatchObject([
    { dr: 4, attacks: [attack('Saber', 14), attack('Chair')] },
  ])
})

it('pairs namesakes in order, and counts a split row once', () => {
  const table = new TestCampaign()
  const crewId = table.addCrew('Watch', [{ name: 'Guards', count: 12 }, { name: 'Cook' }])
  table.edit((tx) => tx.patch('people', splitRow(tx, table.roster(crewId)[0]!.id, 2), { state: 'out' }))
  const rows = [
    { name: 'guards', scores: { count: 15, dx: 11 } },
    { name: 'Cook', scores: { st: 8 } },
    { name: 'Cook', scores: { st: 9 } },
  ]
  expect(bring(table, crewId, rows)).toMatchObject([
    { name: 'Guards', count: 2, dx: 11, state: 'out' },
    { name: 'Guards', count: 13, dx: 11, state: 'ready' },
    { name: 'Cook', st: 8 },
    { name: 'Cook', st: 9 },
  ])
})

it('refuses an empty import, a nameless crew and a month that has not begun', () => {
  const table = new TestCampaign()
  const order = (name: string, months: number[]) => () =>
    table.run(commitImport, {
      into: { name },
      members: [],
      entries: months.map((month) => ({ month, cents: 1, category: '', note: '' })),
      crews: [],
    })
  expect(order('Ash', [])).toThrow('nothing to import')
  expect(order(' ', [0])).toThrow('cannot be empty')
  expect(order('Ash', [0, 1])).toThrow('has not begun')
})
