import { describe, expect, it } from 'vitest'
import {
  archiveCrew,
  deleteCrew,
  duplicateCrew,
  editCrew,
  moveCrew,
  setOwnFund,
} from '@shared/crews/commands/crews'
import { setHeadcount } from '@shared/crews/commands/headcount'
import {
  deleteMember,
  editMember,
  joinCrew,
  leaveCrew,
  setMemberState,
  setPortrait,
  splitOff,
} from '@shared/crews/commands/members'
import { addTrait } from '@shared/crews/commands/traits'
import { pageKeys, post } from '@shared/money/commands/post'
import { parseNameAndCount } from '@shared/formats/headcount'
import { dateOf, monthOf } from '@shared/time/calendar'
import { balanceOf } from '@shared/money/funds'
import { formerMembersOf, groupAlike, headsOf } from '@shared/crews/roster'
import { setEmblem } from '@shared/pictures/commands/emblems'
import { createFaction, setCrewFaction } from '@shared/standing/commands/factions'
import { monthText } from '@shared/time/text'
import { TestCampaign } from '../../support/testCampaign'

const rows = (table: TestCampaign, id: string) =>
  groupAlike(table.roster(id)).map(({ person }) => `${person.name} ${person.count} ${person.state}`)

function ship() {
  const table = new TestCampaign()
  const parent = table.addCrew('Ship', [{ name: 'Captain' }, { name: 'Hands', count: 109 }])
  const child = table.addCrew('Engine', [], parent)
  const hands = table.roster(parent)[1]!.id
  table.run(joinCrew, { crewId: child, personIds: [hands], heads: 30 })
  return { table, parent, child, hands }
}

describe('rosters', () => {
  it('takes some of a row into a sub-crew, and still shows one row in the parent', () => {
    const { table, parent, child } = ship()
    expect(rows(table, child)).toEqual(['Hands 30 ready'])
    expect(rows(table, parent)).toEqual(['Captain 1 ready', 'Hands 109 ready'])
  })

  it('shows a change of state in every crew, and regroups when it passes', () => {
    const { table, parent, child } = ship()
    table.run(setMemberState, { personIds: [table.roster(child)[0]!.id], heads: 4, state: 'out' })
    expect(rows(table, parent)).toEqual(['Captain 1 ready', 'Hands 4 out', 'Hands 105 ready'])
    table.run(setMemberState, { personIds: [table.roster(child)[0]!.id], state: 'ready' })
    expect(rows(table, child)).toEqual(['Hands 30 ready'])
  })

  it('keeps a row that was split off apart, even while it is alike', () => {
    const { table, parent, hands } = ship()
    table.run(splitOff, { personIds: [hands], heads: 9, name: 'Hands' })
    expect(rows(table, parent)).toEqual(['Captain 1 ready', 'Hands 100 ready', 'Hands 9 ready'])
  })

  it('corrects the count of rows that are shown as one', () => {
    const { table, parent, child } = ship()
    table.run(setHeadcount, { personIds: groupAlike(table.roster(parent))[1]!.ids, count: 20 })
    expect([headsOf(table.roster(parent)), headsOf(table.roster(child))]).toEqual([21, 20])
  })

  it('keeps a sub-crew within its parent as people join and leave', () => {
    const { table, parent, child } = ship()
    const [stranger] = table.roster(table.addCrew('Other', [{}]))
    table.run(joinCrew, { crewId: child, personIds: [stranger!.id] })
    expect(table.roster(parent)).toContain(stranger)
    table.run(leaveCrew, { crewId: parent, personIds: [stranger!.id] })
    expect(formerMembersOf(table.whole, table.crew(child)).map((each) => each.person)).toEqual([stranger])
  })

  it('names the cause of a bad value and changes nothing', () => {
    const { table, hands } = ship()
    const before = table.whole
    expect(() => table.run(editMember, { personIds: [hands], fields: { lc: 5 } })).toThrow(
      'LC must be a whole number from 0 to 4.',
    )
    expect(() => table.run(setHeadcount, { personIds: [hands], count: 0 })).toThrow(
      'Count must be a whole number from 1',
    )
    expect(() => table.run(editMember, { personIds: [hands], fields: { name: ' ' } })).toThrow(
      'cannot be empty',
    )
    expect(table.whole).toBe(before)
  })

  it('refuses a language that is listed already', () => {
    const { table, hands } = ship()
    const add = (name: string) =>
      table.run(addTrait, {
        personIds: [hands],
        list: 'languages',
        trait: { name, level: 'native', withheld: false },
      })
    add('Cant')
    expect(() => add('cant')).toThrow('Cant is already listed.')
  })

  it('drops a portrait with the last row that has it', () => {
    const { table, parent } = ship()
    const { ids } = groupAlike(table.roster(parent))[1]!
    table.run(setPortrait, { personIds: ids, image: 'data:image/png;base64,AAAA' })
    table.run(deleteMember, { personIds: ids.slice(0, 1) })
    expect(table.whole.pictures.size).toBe(1)
    table.run(deleteMember, { personIds: ids.slice(1) })
    expect(table.whole.pictures.size).toBe(0)
  })

  it.each([
    ['Riot police ×109', 'Riot police', 109],
    ['Guards x 1,000', 'Guards', 1000],
    ['Guards X40', 'Guards', 40],
    ['Unit 7', 'Unit 7', 1],
    ['Max 3', 'Max 3', 1],
  ])('reads “%s”', (text, name, count) => expect(parseNameAndCount(text)).toEqual({ name, count }))
})

describe('crews', () => {
  it('gives a copy people of its own', () => {
    const { table, parent } = ship()
    const copy = table.run(duplicateCrew, { crewId: parent })
    expect(rows(table, copy)).toEqual(rows(table, parent))
    table.run(editMember, { personIds: [table.roster(copy)[0]!.id], fields: { st: 20 } })
    expect(table.roster(parent)[0]!.st).toBe(10)
  })

  it('refuses to make a crew part of its own sub-crew', () => {
    const { table, parent, child } = ship()
    expect(() => table.run(moveCrew, { crewId: parent, parentId: child })).toThrow('cannot be part of itself')
  })

  it('archives sub-crews with their parent', () => {
    const { table, parent, child } = ship()
    table.run(archiveCrew, { crewId: parent, archived: true })
    expect(table.crew(child).archived).toBe(true)
  })

  it('hands a fund that is given up to the parent', () => {
    const { table, parent, child } = ship()
    table.run(setOwnFund, { crewId: child, ownFund: true })
    table.run(
      {
        loads: (state) => pageKeys(state, child),
        run: (tx) => post(tx, child, [{ cents: 500, category: '' }]),
      },
      null,
    )
    table.run(setOwnFund, { crewId: child, ownFund: false })
    expect(balanceOf(table.whole, table.crew(parent))).toBe(500)
  })

  it('leaves a deleted crew’s name, and its sub-crew standing and still hidden', () => {
    const { table, parent, child } = ship()
    table.run(editCrew, { crewId: parent, fields: { visibility: 'secret' } })
    table.run(deleteCrew, { crewId: parent })
    expect(table.said[0]).toBe('Deleted Ship.')
    expect(table.crew(child)).toMatchObject({ parentId: null, ownFund: true, visibility: 'secret' })
    expect(headsOf([...table.whole.people.values()])).toBe(30)
  })
})

it('runs a 13-month calendar in order through years −1, 0 and 1', () => {
  const calendar = { monthNames: [...'ABCDEFGHIJKLM'], startMonth: 12, startYear: -1 }
  expect([-13, 0, 1, 13, 14].map((month) => monthText(calendar, month))).toEqual([
    'M −2',
    'M −1',
    'A 0',
    'M 0',
    'A 1',
  ])
  for (let month = -30; month < 30; month++) expect(monthOf(calendar, dateOf(calendar, month))).toBe(month)
})

it('gives a copy the faction and emblem of its original, and carries nobody', () => {
  const table = new TestCampaign()
  const crewId = table.addCrew('Kites', [{ carried: true }])
  const factionId = table.run(createFaction, { name: 'Guild' })
  table.run(setCrewFaction, { crewId, factionId })
  table.run(setEmblem, { collection: 'crews', id: crewId, color: 'red', emblem: 'skull' })
  const copyId = table.run(duplicateCrew, { crewId })
  expect(table.crew(copyId)).toMatchObject({ factionId, color: 'red', emblem: 'skull' })
  expect(table.roster(copyId)).toMatchObject([{ carried: false }])
})
