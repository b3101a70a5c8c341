import { expect, it } from 'vitest'
import { seededChance } from '@shared/campaign/workbench'
import { setHeadcount } from '@shared/crews/commands/headcount'
import { joinCrew, leaveCrew, setMemberState } from '@shared/crews/commands/members'
import { transferMembers } from '@shared/crews/commands/transfer'
import { hasMember } from '@shared/crews/roster'
import { grantLicense } from '@shared/gear/commands/licenses'
import { TestCampaign } from '../../support/testCampaign'

// The model keeps every head apart. Red and Blue are within Garrison, and Patrol stands alone.
interface Head {
  crews: Set<string>
  licenses: number
}
const ABOVE: Record<string, string[]> = {
  Garrison: ['Garrison'],
  Red: ['Red', 'Garrison'],
  Blue: ['Blue', 'Garrison'],
  Patrol: ['Patrol'],
}
const NAMES = Object.keys(ABOVE)
const describe = ({ crews, licenses }: Head) => `${[...crews].sort()} ${licenses}`
const burden = (head: Head) => head.licenses * 100 + head.crews.size
const join = (head: Head, name: string) => ABOVE[name]!.forEach((each) => head.crews.add(each))
const leave = (head: Head, name: string) =>
  NAMES.forEach((each) => ABOVE[each]!.includes(name) && head.crews.delete(each))

it.each([1, 2, 3, 4, 5, 6])('picks as if every head were kept apart (seed %i)', (seed) => {
  const { die } = seededChance(seed)
  const oneOf = <Item>(items: Item[]) => items[die(items.length) - 1]!
  const table = new TestCampaign(seed)
  const top = table.addCrew('Garrison', [{ name: 'Guards', count: 30 }])
  const crewIds: Record<string, string> = { Garrison: top, Patrol: table.addCrew('Patrol') }
  for (const name of ['Red', 'Blue']) crewIds[name] = table.addCrew(name, [], top)
  let model: Head[] = Array.from({ length: 30 }, () => ({ crews: new Set(['Garrison']), licenses: 0 }))

  const living = () => [...table.whole.people.values()].filter((row) => row.state !== 'dead')
  const headOf = (id: string): Head => ({
    crews: new Set(NAMES.filter((name) => hasMember(table.crew(crewIds[name]!), id))),
    licenses: [...table.whole.licenses.values()].filter((each) => each.holderId === id).length,
  })

  for (let step = 0; step < 60; step++) {
    const [from, to] = [oneOf(NAMES), oneOf(NAMES)]
    const action = oneOf(['join', 'join', 'leave', 'move', 'die', 'lower', 'raise', 'license'])
    const crewId = crewIds[from]!
    const left = ABOVE[from]!.findLast((name) => !ABOVE[to]!.includes(name))
    const joins = action === 'join' || (action === 'move' && !left)
    let pool = model.filter((head) => head.crews.has(from) && !(joins && head.crews.has(to)))
    let personIds = table.roster(crewId).map(({ id }) => id)
    if (pool.length < 2) continue

    // The rule leaves a tie between different heads open. There the GM names the kind, as they may anywhere.
    const heads = die(Math.min(6, pool.length - 1))
    pool.sort((a, b) => burden(a) - burden(b))
    const tied = pool.filter((head) => burden(head) === burden(pool[heads - 1]!))
    if (action === 'license' || new Set(tied.map(describe)).size > 1 || die(5) === 1) {
      const kind = describe(oneOf(pool))
      pool = pool.filter((head) => describe(head) === kind)
      personIds = personIds.filter((id) => describe(headOf(id)) === kind)
    }
    const taken = pool.slice(0, heads)
    const some = { personIds, heads: taken.length }
    const row = { crewId, personIds: table.roster(crewId).map(({ id }) => id) }
    const count = model.filter((head) => head.crews.has(from)).length

    if (action === 'join') table.run(joinCrew, { ...some, crewId: crewIds[to]! })
    if (action === 'leave') table.run(leaveCrew, { ...some, crewId })
    if (action === 'move') table.run(transferMembers, { ...some, fromId: crewId, toId: crewIds[to]! })
    if (action === 'die') table.run(setMemberState, { ...some, state: 'dead' })
    if (action === 'lower')
      table.run(setHeadcount, { ...row, count: count - taken.length, fromIds: personIds })
    if (action === 'raise') table.run(setHeadcount, { ...row, count: count + 12 })
    if (action === 'license') table.run(grantLicense, { name: 'Permit', holderId: personIds[0]!, lc: 2 })

    for (const head of taken) {
      if (action === 'leave') leave(head, from)
      if (action === 'move' && left) leave(head, left)
      if (action === 'move' || action === 'join') join(head, to)
    }
    if (action === 'die' || action === 'lower') model = model.filter((head) => !taken.includes(head))
    if (action === 'raise')
      model.push(...Array.from({ length: 12 }, () => ({ crews: new Set(ABOVE[from]), licenses: 0 })))
    if (action === 'license') taken[0]!.licenses++

    const actual = living().flatMap(({ id, count }) => Array(count).fill(describe(headOf(id))))
    expect(actual.sort(), `step ${step}: ${action}`).toEqual(model.map(describe).sort())
  }
})
