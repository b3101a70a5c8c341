import { describe, expect, it } from 'vitest'
import { registry } from '@shared/campaign/registry'
import { duplicateCrew } from '@shared/crews/commands/crews'
import { setHeadcount } from '@shared/crews/commands/headcount'
import { joinCrew, leaveCrew, setMemberState } from '@shared/crews/commands/members'
import { transferMembers } from '@shared/crews/commands/transfer'
import { commitmentsOf, partsOf } from '@shared/crews/commitments'
import { groupAlike, headsOf } from '@shared/crews/roster'
import { afflictLowest } from '@shared/encounter/commands/throws'
import { chooseVictims } from '@shared/encounter/commands/victims'
import { grantLicense } from '@shared/gear/commands/licenses'
import { borrow } from '@shared/money/commands/debts'
import { enlistNpc } from '@shared/people/commands/enlist'
import { createNpc } from '@shared/people/commands/npcs'
import { setCondition } from '@shared/ships/commands/conditions'
import { handsGroups } from '@shared/ships/morale/groups'
import { TestCampaign } from '../../support/testCampaign'
import { Bridge } from '../ships/bridge'

function garrison(count = 40) {
  const table = new TestCampaign()
  const top = table.addCrew('Garrison', [{ name: 'Guards', count }])
  const ids = (crewId = top) => table.roster(crewId).map(({ id }) => id)
  const heads = (...crewIds: string[]) => crewIds.map((id) => headsOf(table.roster(id)))
  const squad = (name: string, taken: number) => {
    const crewId = table.addCrew(name, [], top)
    table.run(joinCrew, { crewId, personIds: ids(), heads: taken })
    return crewId
  }
  const license = () => {
    const id = table.run(grantLicense, { name: 'Permit', holderId: ids()[0]!, lc: 2 })
    return () => table.whole.people.get(table.whole.licenses.get(id)!.holderId)!
  }
  return { table, top, ids, heads, squad, license }
}

describe('picking heads', () => {
  it('sends the guard who left to the patrol, so that his death costs the garrison nothing more', () => {
    const { table, top, ids, heads } = garrison()
    const patrol = table.addCrew('Patrol')
    table.run(leaveCrew, { crewId: top, personIds: ids(), heads: 1 })
    table.run(joinCrew, { crewId: patrol, personIds: [...table.whole.people.keys()], heads: 1 })
    table.run(setMemberState, { personIds: ids(patrol), state: 'dead' })
    expect(heads(top, patrol)).toEqual([39, 0])
  })

  it('gives two sub-crews different heads, and says how the row is committed', () => {
    const { table, top, ids, squad } = garrison(30)
    squad('Red', 10)
    squad('Blue', 10)
    const parts = partsOf(commitmentsOf({ state: table.whole, registry }, ids()), table.roster(top), [top])
    expect(parts.map(({ heads, text }) => `${heads} ${text}`).sort()).toEqual([
      '10 ',
      '10 in Blue',
      '10 in Red',
    ])
  })

  it('takes a license holder last, on the roster and from a failed roll', () => {
    const { table, top, ids, license } = garrison(9)
    const holder = license()
    table.run(setMemberState, { personIds: ids(), heads: 1, state: 'dead' })
    expect(holder().state).toBe('ready')
    table.edit((tx) =>
      afflictLowest(tx, table.sheet(top).condition, table.roster(top), 'ht', { margin: 7 } as any),
    )
    const { owed } = table.whole.prompts.get(top)!.queue[0]! as any
    expect(headsOf(owed.personIds.map((id: string) => table.whole.people.get(id)))).toBe(7)
    expect(owed.personIds).not.toContain(holder().id)
  })

  it('lets the GM have others suffer than those whom the roll named', () => {
    const { table, top, ids, squad } = garrison()
    const red = squad('Red', 10)
    table.edit((tx) =>
      afflictLowest(tx, table.sheet(top).condition, table.roster(top), 'ht', { margin: 3 } as any),
    )
    table.run(chooseVictims, { crewId: top, victims: [{ personId: ids(red)[0]!, heads: 3 }] })
    expect([top, red].map((id) => headsOf(table.sheet(id).condition.inAction))).toEqual([37, 7])
    expect(table.whole.prompts.size).toBe(0)
  })

  it('spares a license holder when some of a ship’s hands are incapacitated', () => {
    const bridge = new Bridge()
    const licenseId = bridge.run(grantLicense, { name: 'Permit', holderId: bridge.idOf('Hands'), lc: 2 })
    const groupKey = handsGroups(bridge.now).find(({ heads }) => heads === 10)!.key
    bridge.run(setCondition, { shipId: bridge.shipId, groupKey, heads: 9, edit: { incapacitated: true } })
    const standing = bridge.now.hands.filter((each) => each.person.name === 'Hands' && !each.incapacitated)
    expect(standing.map(({ personId }) => personId)).toEqual([bridge.whole.licenses.get(licenseId)!.holderId])
  })

  it('keeps a copy’s rows together, and apart from the original’s', () => {
    const { table, top, squad } = garrison()
    const red = squad('Red', 10)
    table.run(leaveCrew, { crewId: top, personIds: [table.roster(top)[1]!.id] })
    table.run(setHeadcount, { crewId: top, personIds: [table.roster(red)[0]!.id], count: 12 })
    const copy = table.run(duplicateCrew, { crewId: top })
    expect(groupAlike([...table.roster(top), ...table.roster(copy)]).map((row) => row.person.count)).toEqual([
      12, 12,
    ])
  })
})

describe('a typed count', () => {
  it('makes no copies of an NPC, who is then the last to be picked', () => {
    const table = new TestCampaign()
    const [crewId, npcId] = [table.addCrew('Watch'), table.run(createNpc, { name: 'Zed' })]
    const ids = () => table.roster(crewId).map(({ id }) => id)
    table.run(enlistNpc, { npcId, crewId })
    table.run(setHeadcount, { crewId, personIds: ids(), count: 3 })
    table.run(setMemberState, { personIds: ids(), heads: 2, state: 'dead' })
    expect(table.roster(crewId)).toMatchObject([{ id: table.whole.npcs.get(npcId)!.memberId, count: 1 }])
  })

  it('spares a head who still answers for another crew’s debt', () => {
    const { table, top, ids, squad } = garrison()
    const red = squad('Red', 1)
    const debtId = table.run(borrow, { crewId: red, name: 'Loan', cents: 500 })
    table.run(leaveCrew, { crewId: red, personIds: ids(red) })
    table.run(setHeadcount, { crewId: top, personIds: ids(), count: 1 })
    expect(table.whole.debts.get(debtId)!.leavers).toHaveLength(1)
  })

  it('adds no heads to a sub-crew', () => {
    const { table, top, ids, heads, squad } = garrison()
    const red = squad('Red', 10)
    table.run(setHeadcount, { crewId: top, personIds: ids(), count: 4 })
    table.run(setHeadcount, { crewId: top, personIds: ids(), count: 45 })
    expect(heads(top, red)).toEqual([45, 4])
    expect(groupAlike(table.roster(top))).toHaveLength(1)
  })

  it('licenses nobody', () => {
    const { table, top, ids, heads, license } = garrison(1)
    const holder = license()
    table.run(setHeadcount, { crewId: top, personIds: ids(), count: 9 })
    expect([holder().count, ...heads(top)]).toEqual([1, 9])
  })

  it('comes out of the heads that the GM names', () => {
    const { table, top, ids, heads, squad } = garrison()
    const red = squad('Red', 10)
    const lower = (count: number) =>
      table.run(setHeadcount, { crewId: top, personIds: ids(), count, fromIds: ids(red) })
    lower(37)
    expect(heads(top, red)).toEqual([37, 7])
    lower(29)
    expect(heads(top, red)).toEqual([29, 0])
  })
})

it('moves heads between sub-crews within their parent, and out of it to a stranger', () => {
  const { table, top, ids, heads, squad } = garrison()
  const [red, blue, other] = [squad('Red', 10), squad('Blue', 5), table.addCrew('Other')]
  table.run(transferMembers, { fromId: red, toId: blue, personIds: ids(red), heads: 3 })
  expect(table.said[0]).toBe('Guards ×3 moved from Red to Blue.')
  expect(heads(top, red, blue)).toEqual([40, 7, 8])
  table.run(transferMembers, { fromId: red, toId: other, personIds: ids(red), heads: 2 })
  expect(heads(top, red, other)).toEqual([38, 5, 2])
})
