import { describe, expect, test } from 'vitest'
import { setMemberState } from '@shared/crews/commands/members'
import { enlist } from '@shared/crews/commands/rows'
import { endEncounter, nextRound } from '@shared/encounter/commands/encounter'
import { awardXp, buyBoost } from '@shared/experience/commands/experience'
import { recoverCrew } from '@shared/encounter/commands/recovery'
import { rollForCrew } from '@shared/encounter/commands/rolls'
import { crewDr } from '@shared/arms/dr'
import { usualMode } from '@shared/encounter/rollSetup'
import { beta, Scene } from './scene'

const guns = (level: number) => [{ name: 'Guns', level, attribute: 'dx' as const }]

describe('the damage of an attack that hit', () => {
  test('comes from those who made it', () => {
    const scene = new Scene([{ st: 10 }, { st: 10 }, { st: 10 }, { st: 19 }])
    scene.begin()
    const { attackers } = scene.roll({ kind: 'dx', taking: scene.first(3) }, 9)
    expect(scene.roll({ kind: 'swing', ...attackers }, 4).damage).toBe(12)
    expect(scene.actionsLeft).toEqual([2, 2, 2, 3])
  })

  test('comes from the specialist who made it alone, and not from the strongest', () => {
    const scene = new Scene([{ st: 19 }, { st: 9, skills: guns(14) }])
    const { attackers } = scene.roll({ kind: 'specialist', mode: 'alone', skill: 'Guns' }, 14)
    expect(scene.roll({ kind: 'swing', ...attackers }, 4).damage).toBe(3)
  })

  test('is dealt although the attack took the last FP', () => {
    const scene = beta()
    scene.begin()
    scene.roll({ kind: 'dx', fp: 12 }, 9)
    expect(scene.roll({ kind: 'swing' }, 4).damage).toBe(12)
    expect(() => scene.roll({ kind: 'swing' }, 4)).toThrow('no FP left')
  })
})

test('a skill is led by whoever is best at it now', () => {
  const scene = new Scene([{ iq: 16 }, { skills: guns(14), state: 'impaired' }, { skills: guns(13) }])
  expect(scene.target({ kind: 'specialist', skill: 'Guns' })).toBe(13 + 3)
  expect(scene.target({ kind: 'specialist', skill: 'Guns', taking: scene.first(2) })).toBe(12 + 3)
})

test('a crew that cannot act is offered its own scores, and still resists as one', () => {
  const scene = beta()
  expect(usualMode(scene.condition, 'dx')).toBe('act')
  scene.startAt(17)
  expect([usualMode(scene.condition, 'dx'), usualMode(scene.condition, 'ht')]).toEqual(['alone', 'resist'])
})

test('a crew that enters at 0 HP rolls against collapse in its first round, once', () => {
  const rested = beta().startAt(0)
  rested.begin()
  expect(rested.owed).toBe('collapse')

  const owing = beta().startAt(1)
  owing.hit(1)
  owing.begin()
  owing.answer(10)
  expect(owing.owed).toBeUndefined()
})

test('a hit that pierces armor leaves it in place for the next', () => {
  const scene = beta()
  scene.set({ dr: 4 })
  scene.begin()
  scene.hit(5, 0)
  expect(crewDr(scene.condition)).toBe(4)
})

test('boosts, impairment and wounds combine: the boost, then assists, then halving, then modifiers', () => {
  const scene = new Scene([
    { st: 15, state: 'impaired' },
    { st: 12 },
    { count: 8, state: 'impaired' },
    { count: 10 },
  ])
  scene.run(awardXp, { crewId: scene.crewId, points: 10 })
  scene.run(buyBoost, { crewId: scene.crewId, boost: 'st' })
  expect(scene.target({ kind: 'st' })).toBe(13 + 1 + 6 * 11)
  scene.startAt(19)
  expect(scene.target({ kind: 'st', modifiers: [-2] })).toBe(Math.ceil((13 + 1 + 3 * 11) / 2) - 2)
})

test('a line that is healed past fires again', () => {
  const scene = beta().startAt(18)
  scene.hit(1)
  scene.answer(9)
  scene.run(recoverCrew, { crewId: scene.crewId, hp: 1 })
  scene.hit(1)
  expect(scene.owed).toBe('woundFright')
})

test('the dead are losses until the encounter ends, and then the crew is smaller with the same share of its HP', () => {
  const scene = new Scene([{ count: 12 }])
  scene.begin()
  scene.hit(10)
  scene.run(setMemberState, { personIds: scene.ids(), heads: 6, state: 'dead' })
  expect(scene.condition).toMatchObject({ heads: 12, scale: { name: 'Beta' }, hp: { left: 50 } })
  scene.run(endEncounter, null)
  expect(scene.condition).toMatchObject({ heads: 6, scale: { name: 'Beta' }, hp: { left: 25 } })
})

test('a sub-crew shares its people’s actions and states with its parent, but not its HP', () => {
  const scene = new Scene([{}, { count: 3 }])
  const subId = scene.addCrew('Sub', [{ ht: 9 }, { ht: 9 }], scene.crewId)
  scene.edit((tx) => enlist(tx, subId, scene.ids().slice(0, 1)))
  scene.begin(subId)
  scene.run(rollForCrew, { crewId: subId, kind: 'st', actions: 3, dice: [10] })
  expect(() => scene.roll({ kind: 'st' }, 10)).toThrow('It takes 4 heads to act, and 3 take part.')
  scene.run(nextRound, null)
  scene.roll({ kind: 'ht' }, 11)
  scene.reply()
  scene.hit(5)
  const sub = scene.sheet(subId).condition
  expect([sub.inAction.length, sub.scale, sub.hp.left]).toEqual([1, null, 27])
  expect([scene.condition.scale?.name, scene.condition.hp.left]).toEqual(['Beta', 22])
})

test('halving lasts while a crew flees, and ends when it dissolves', () => {
  const scene = beta().startAt(11)
  scene.set({ status: 'fleeing' })
  expect(scene.sheet(scene.crewId).move.value).toBe(3)
  scene.set({ status: 'dissolved' })
  expect([scene.sheet(scene.crewId).move.value, scene.target({ kind: 'ht' })]).toEqual([5, 12])
})
