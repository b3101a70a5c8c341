import { expect, it } from 'vitest'
import { setMemberState } from '@shared/crews/commands/members'
import { createGoal, editGoal, type GoalEdit, resolveGoal, tickGoal } from '@shared/goals/commands/goals'
import { overruleTurn, setTurnDice } from '@shared/goals/commands/turn'
import { paceText } from '@shared/goals/text'
import { monthsBeforeFull, turnOf } from '@shared/goals/turn'
import { closeMonths } from '@shared/money/commands/close'
import { reopenMonth } from '@shared/money/commands/reopen'
import { enlistNpc } from '@shared/people/commands/enlist'
import { createNpc } from '@shared/people/commands/npcs'
import { createFaction, setStrength } from '@shared/standing/commands/factions'
import { passUntil } from '@shared/time/passing'
import { TestCampaign } from '../../support/testCampaign'

function world(fields: GoalEdit = {}) {
  const test = new TestCampaign()
  const factionId = test.run(createFaction, { name: 'Guild' })
  const goalId = test.run(createGoal, { name: 'Coup', factionId, segments: 24, pace: 'roll', ...fields })
  const goal = () => test.whole.goals.get(goalId)!
  const close = (count = 1) => test.run(closeMonths, { month: test.whole.campaign.month, count })
  return { test, factionId, goalId, goal, close }
}

it.each([
  [null, 10, 1],
  [null, 11, 0],
  [null, 6, 1],
  [null, 5, 2],
  [null, 4, 3],
  [null, 17, -1],
  [14, 9, 2],
  [16, 6, 3],
  [16, 17, 0],
  [5, 15, -1],
])('at strength %s, a roll of %i moves a clock by %i', (strength, total, change) => {
  const { test, factionId, goalId, goal, close } = world({ filled: 5 })
  test.run(setStrength, { factionId, strength })
  test.run(setTurnDice, { goalId, typed: [total] })
  close()
  expect(goal()).toMatchObject({ filled: 5 + change, turn: { roll: null, change: null } })
})

it('follows the house rules, a goal’s own strength, and the GM over both', () => {
  const { test, goalId, goal, close } = world({ strength: 12 })
  test.houseRules({ greatMargin: 2, greatFills: 4 })
  test.run(setTurnDice, { goalId, typed: [3, 3, 4] })
  expect(turnOf(test.whole, goal(), 0).change).toBe(4)
  test.run(overruleTurn, { goalId, change: 7 })
  close()
  expect(test.said).toContain('“Coup” advanced to 7 of 24 as January 2400 ended, as the GM ruled.')
  expect(() => test.run(setTurnDice, { goalId, typed: [19] })).toThrow('3d6 cannot show 19')
})

it('rolls what the preview showed, however the months are closed, and with fair dice', () => {
  const { test, goal, close } = world()
  const start = test.whole
  for (let month = 0; month < 6; month++) {
    const { to } = turnOf(test.whole, goal(), month)
    close()
    expect(goal().filled).toBe(to)
  }
  const oneByOne = goal().filled
  test.whole = start
  close(6)
  expect(goal().filled).toBe(oneByOne)

  const totals = Array.from({ length: 2000 }, (_, month) => turnOf(start, goal(), month).check!.roll.total)
  expect(totals.filter((total) => total <= 10).length / 2000).toBeCloseTo(0.5, 1)
  expect(new Set(totals).size).toBe(16)
})

it('takes one turn a month, and none for a reopened one', () => {
  const { test, goal, close } = world({ pace: 'steady', step: 2 })
  close(2)
  for (const month of [1, 0]) test.run(reopenMonth, { month })
  close()
  expect(goal().filled).toBe(4)
  close(2)
  expect(goal().filled).toBe(6)
})

it('leaves a goal that moves by hand alone', () => {
  const { goal, close } = world({ pace: 'hand' })
  close(3)
  expect(goal().filled).toBe(0)
})

it('stops time at a full clock until the GM says what came of it', () => {
  const { test, goalId, goal, close } = world({ pace: 'steady', segments: 2 })
  expect(close(6)).toBe(2)
  expect(test.said).toContain('The clock of “Coup” is full.')
  expect(() => close()).toThrow('Say what came of it')
  expect(test.run({ run: (tx) => passUntil(tx, { month: 2, day: 6 }) }, null)).toBe('decision')
  expect(test.whole.campaign.today).toEqual({ month: 2, day: 1 })

  // The books can still be corrected, since that passes no time.
  test.run(reopenMonth, { month: 1 })
  expect(close(3)).toBe(1)

  test.run(resolveGoal, { goalId, note: 'The Guild rules', shared: false })
  expect(close(3)).toBe(3)
  expect(goal()).toMatchObject({ filled: 2, outcome: { month: 2 } })
  expect(() => test.run(tickGoal, { goalId, change: -1 })).toThrow('is over')
})

it('keeps a clock between 2 and 24 segments, and its count on the clock', () => {
  const { test, goalId, goal } = world({ filled: 3 })
  for (const segments of [1, 25, 2.5])
    expect(() => test.run(editGoal, { goalId, fields: { segments, filled: 0 } })).toThrow('from 2 to 24')
  expect(() => test.run(editGoal, { goalId, fields: { segments: 2 } })).toThrow('cannot have 3 filled')
  test.run(tickGoal, { goalId, change: -9 })
  expect(goal().filled).toBe(0)
  expect(() => test.run(resolveGoal, { goalId, note: '', shared: false })).toThrow('is not full')
})

it('gives no turn to the goal of someone who is dead, until it has another owner', () => {
  const { test, factionId, goalId, goal, close } = world({ pace: 'steady', segments: 3 })
  const npcId = test.run(createNpc, { name: 'Vex' })
  test.run(enlistNpc, { npcId, crewId: test.addCrew('Kites') })
  test.run(editGoal, { goalId, fields: { factionId: null, npcId } })
  close()
  test.run(setMemberState, { personIds: [test.whole.npcs.get(npcId)!.memberId!], state: 'dead' })
  expect(monthsBeforeFull(test.whole, 6)).toEqual({ months: 6 })
  close(6)
  expect([goal().filled, paceText(test.whole, goal())]).toEqual([1, 'Stopped: its owner is dead'])
  expect(() => test.run(overruleTurn, { goalId, change: 1 })).toThrow('no part')
  test.run(editGoal, { goalId, fields: { factionId, npcId: null } })
  close()
  expect(goal().filled).toBe(2)
})

it('drops what the GM chose for a turn that a dead owner missed', () => {
  const { test, goalId, goal, close } = world({ pace: 'steady' })
  const npcId = test.run(createNpc, { name: 'Vex' })
  test.run(enlistNpc, { npcId, crewId: test.addCrew('Kites') })
  test.run(editGoal, { goalId, fields: { factionId: null, npcId } })
  const personIds = [test.whole.npcs.get(npcId)!.memberId!]
  test.run(overruleTurn, { goalId, change: 5 })
  const { state } = test.whole.people.get(personIds[0]!)!
  test.run(setMemberState, { personIds, state: 'dead' })
  close(3)
  test.run(setMemberState, { personIds, state })
  close()
  expect(goal().filled).toBe(1)
})
