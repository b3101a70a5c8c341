import { describe, expect, it } from 'vitest'
import { answerPrompt, rollAllOwed } from '@shared/encounter/commands/answers'
import { nextRound } from '@shared/encounter/commands/encounter'
import { hitCrew, splitUp } from '@shared/encounter/commands/injury'
import { recoverCrew } from '@shared/encounter/commands/recovery'
import { addMember } from '@shared/crews/commands/members'
import { beta, Scene } from './scene'

describe('the lines of a crew with 36 HP', () => {
  it.each([
    [18, 'woundFright'],
    [12, 'routFright'],
    [1, 'collapse'],
    [-35, 'dissolve'],
    [-179, 'survival'],
  ])('holds at %i, and owes %s one point lower, once', (above, owed) => {
    const scene = beta().startAt(above + 1)
    scene.hit(1)
    expect(scene.owed).toBeUndefined()
    scene.hit(1)
    expect(scene.owed).toBe(owed)
    scene.reply({ decline: true })
    scene.hit(1)
    expect(scene.owed).toBeUndefined()
  })

  it('is destroyed at −360 and not at −359, with no survivors', () => {
    const scene = beta().startAt(-358)
    scene.hit(1)
    expect(scene.heads).toHaveLength(4)
    scene.hit(1)
    expect([scene.status, scene.heads.length, scene.owed]).toEqual(['destroyed', 0, undefined])
  })

  it('takes a hit of 12 as a crew, and shares out one of 13', () => {
    const scene = beta()
    scene.hit(13)
    expect([scene.condition.hp.left, scene.owed]).toEqual([36, 'share'])
    scene.reply()
    expect(scene.heads.map(({ injury }) => injury)).toEqual([4, 3, 3, 3])
    scene.hit(14, 2)
    expect([scene.condition.hp.left, scene.owed]).toEqual([24, undefined])
    scene.hit(3, 5)
    expect(scene.condition.hp.left).toBe(24)
  })

  it('shares as the crew chooses, down to the last point', () => {
    const scene = beta()
    const [first, second] = scene.ids() as [string, string]
    scene.hit(17)
    const shares = (points: number) => [
      { personIds: [first], points: 10 },
      { personIds: [second], points },
    ]
    expect(() => scene.reply({ shares: shares(6) })).toThrow('add up to 16, and must come to 17')
    scene.reply({ shares: shares(7) })
    expect(scene.states).toEqual(['out', 'impaired', 'ready', 'ready'])
  })

  it('fires the lines of one hit in order, with what the extra 1d crosses after them', () => {
    const scene = beta().startAt(18)
    const { group } = scene.apply(hitCrew, { crewId: scene.crewId, damage: 12, dr: 0 })
    const asked = [[11], [6], [11], undefined, [13]].map((dice) => {
      const kind = scene.owed!
      expect(scene.apply(answerPrompt, { crewId: scene.crewId, kind, dice }).group).toBe(group)
      return kind
    })
    expect(group).not.toBeNull()
    expect(asked).toEqual(['woundFright', 'extraDamage', 'routFright', 'flee', 'collapse'])
    expect([scene.condition.hp.left, scene.condition.sp.left, scene.status]).toEqual([0, 8, 'fleeing'])
    expect(scene.states).toEqual(['ready', 'out', 'ready', 'ready'])
  })

  it('spares a fearless crew the first Fright Check alone', () => {
    const scene = beta().startAt(18)
    scene.set({ fearless: true })
    scene.hit(7)
    expect(scene.owed).toBe('routFright')
  })

  it('halves rolls under a third, rounding up, but not the table’s own', () => {
    const scene = new Scene([{ count: 30, ht: 11, dx: 11, iq: 11 }]).startAt(22)
    scene.hit(1)
    expect(scene.owedTarget()).toBe(11)
    expect(['dx', 'ht', 'fright', 'dodge'].map((kind) => scene.target({ kind: kind as 'dx' }))).toEqual([
      6, 6, 6, 4,
    ])
    expect(scene.target({ kind: 'dx', modifiers: [-2] })).toBe(4)
  })

  it.each([
    [0, 12],
    [-35, 12],
    [-36, 11],
    [-72, 10],
  ])('rolls each round at %i HP against %i', (hp, target) => {
    const scene = beta().startAt(hp)
    scene.begin()
    scene.answer(3)
    scene.run(nextRound, null)
    expect([scene.owed, scene.owedTarget()]).toEqual(['collapse', target])
    expect(() => scene.run(nextRound, null)).toThrow('Settle the rolls that Crew owes first.')
  })

  it('splits up, dividing the damage below zero', () => {
    const scene = beta().startAt(3)
    expect(() => scene.run(splitUp, { crewId: scene.crewId })).toThrow('only at 0 HP or less')
    scene.hit(12)
    scene.run(splitUp, { crewId: scene.crewId })
    scene.reply()
    expect(scene.heads.map(({ injury }) => injury)).toEqual([3, 2, 2, 2])
    expect([scene.status, scene.condition.hp.left, scene.owed]).toEqual(['dissolved', 0, undefined])
  })

  it.each([
    [12, 'active'],
    [13, 'dissolved'],
  ])('at −36, a roll of %i leaves it %s', (roll, status) => {
    const scene = beta().startAt(-35)
    scene.hit(1)
    scene.answer(roll)
    expect(scene.status).toBe(status)
  })

  it('has each member roll their own HT at −180', () => {
    const scene = beta().startAt(-179)
    scene.hit(1)
    scene.answer(13, 12, 12, 13)
    expect([scene.status, scene.heads.map(({ name }) => name)]).toEqual(['dead', ['Crew 1', 'Crew 3']])
  })

  it('makes every owed roll at a stroke', () => {
    const scene = beta().startAt(1)
    scene.run(hitCrew, { crewId: scene.crewId, damage: 500, dr: 0, gradual: true })
    scene.run(rollAllOwed, { crewId: scene.crewId })
    expect([scene.status, scene.owed]).toEqual(['destroyed', undefined])
  })

  it('refuses an answer to a question that has gone', () => {
    const scene = beta().startAt(18)
    scene.hit(7)
    scene.answer(5)
    expect(() => scene.reply({ kind: 'woundFright' })).toThrow('already been settled')
  })
})

describe('recovery', () => {
  it('restores the scale, never passes the maximum, and arms the line again', () => {
    const scene = beta().startAt(17)
    scene.run(recoverCrew, { crewId: scene.crewId, hp: 99 })
    expect(scene.said).toEqual(['Crew recovered 19 HP.', 'Crew now acts at Beta scale.'])
    scene.hit(12)
    scene.hit(7)
    expect(scene.owed).toBe('woundFright')
  })

  it('brings members back and re-forms a crew that has SP', () => {
    const scene = new Scene([{ state: 'out' }, { injury: 10 }, {}])
    scene.set({ status: 'dissolved', lost: { hp: 0, fp: 0, sp: 10 } })
    const all = { crewId: scene.crewId, heal: true, revive: true, reform: true }
    expect(() => scene.run(recoverCrew, all)).toThrow('at least 1 SP')
    scene.run(recoverCrew, { ...all, sp: 1 })
    expect([scene.status, ...scene.states]).toEqual(['active', 'ready', 'ready', 'ready'])
  })

  it.each([18, 12])('drops the Fright Check owed under %i HP when healed back to it', (line) => {
    const scene = beta().startAt(line)
    scene.hit(2)
    scene.run(recoverCrew, { crewId: scene.crewId, hp: 1 })
    expect(scene.owed).toMatch(/Fright/)
    scene.run(recoverCrew, { crewId: scene.crewId, hp: 1 })
    expect(scene.owed).toBeUndefined()
  })

  it('drops the survival rolls of a dead crew only once it re-forms', () => {
    const scene = beta().startAt(-179)
    scene.hit(1)
    scene.run(recoverCrew, { crewId: scene.crewId, hp: 999 })
    expect(scene.owed).toBe('survival')
    scene.run(recoverCrew, { crewId: scene.crewId, reform: true })
    expect([scene.status, scene.owed]).toEqual(['active', undefined])
  })

  it('keeps the damage taken through a change of roster, and fires no check', () => {
    const scene = beta().startAt(24)
    scene.run(addMember, { crewId: scene.crewId, fields: { name: 'Frail', ht: 1, count: 4 } })
    expect([scene.condition.hp.max.value, scene.condition.hp.left, scene.owed]).toEqual([18, 6, undefined])
  })
})
