import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { attackOf } from '@shared/arms/blank'
import type { Attack } from '@shared/arms/schema'
import { UNARMED, weaponKey } from '@shared/arms/weapons'
import { DEFAULT_RULES } from '@shared/campaign/defaults'
import type { PersonFields } from '@shared/crews/commands/rows'
import { headsOf } from '@shared/crews/roster'
import { chanceToLand, damageOdds } from '@shared/encounter/attacks/odds'
import { type AttackSetup, planAttack } from '@shared/encounter/attacks/plan'
import { lastAttackOf } from '@shared/encounter/attacks/repeat'
import { type Answer, answerPrompt, rollAllOwed } from '@shared/encounter/commands/answers'
import { type AttackInput, makeAttack } from '@shared/encounter/commands/attack'
import { nextRound } from '@shared/encounter/commands/encounter'
import { owesRolls } from '@shared/encounter/pendingRolls'
import { nextOwed } from '@shared/encounter/prompts'
import { Scene } from './scene'

const rifle = (fields: Partial<Attack> = {}) =>
  attackOf({ name: 'Rifle', kind: 'ranged', skill: 'Guns', damage: '5d', damageType: 'pi', ...fields })
const pistol = rifle({ name: 'Pistol', damage: '2d' })
const guns = (level: number) => [{ name: 'guns', level, attribute: 'dx' as const }]
const marines = (attack = rifle()): PersonFields[] => [
  { count: 30, skills: guns(13), attacks: [attack] },
  { count: 10, skills: guns(10), attacks: [attack] },
]

class Fight extends Scene {
  readonly targetId: string

  constructor(
    members: PersonFields[],
    foes: PersonFields[] = [{ count: 200, ht: 40, speed: 5, dr: 12 }],
    seed = 1,
  ) {
    super(members, seed)
    this.targetId = this.addCrew('Foes', foes)
    this.set({ role: 'opposition' }, this.targetId)
    this.begin(this.targetId)
  }

  get next() {
    return nextOwed(this.whole, this.targetId)?.kind
  }

  get dealt() {
    return this.crew(this.targetId).lost.hp
  }

  aim = (setup: AttackSetup = {}) => planAttack(this.whole, this.crew(this.crewId), setup)
  attack = (total: number, input: Partial<AttackInput> = {}) =>
    this.apply(makeAttack, { crewId: this.crewId, targetId: this.targetId, dice: [total], ...input })
  follow = (total: number, answer: Partial<Answer> = {}) =>
    this.apply(answerPrompt, { crewId: this.targetId, kind: this.next!, dice: [total], ...answer })

  issue(attack: Attack, quantity: number) {
    const gear = { crewId: this.crewId, name: attack.name, lc: 4, quantity, ownerId: null, notes: '' }
    this.edit((tx) => tx.put('gear', { ...gear, id: tx.newId(), attacks: [attack] }))
  }
}

describe('30 marines at 13 and 10 recruits at 10, with 5d rifles, against DR 12', () => {
  test.each([
    [1, 'afterScale', 90],
    [2, 'afterScale', 96],
    [1, 'beforeScale', 30],
  ] as const)(
    'with a divisor of %i and armor %s, 17 on the dice deals %i',
    (divisor, armorApplies, dealt) => {
      const fight = new Fight(marines(rifle({ divisor })))
      fight.houseRules({ armorApplies })
      expect(fight.aim().target.value).toBe(12)
      const steps = [fight.attack(12), fight.follow(9), fight.follow(17)]
      expect(fight.said[0]).toContain('for 102 damage')
      expect(fight.dealt).toBe(dealt)
      expect(steps.map(({ group }) => group)).toEqual(Array(3).fill(steps[0]!.group ?? 'one undo step'))
    },
  )

  test('a miss or a dodge ends it, and a critical hit cannot be dodged', () => {
    const fight = new Fight(marines())
    fight.attack(13)
    expect(fight.next).toBeUndefined()
    fight.attack(12)
    fight.follow(8)
    expect([fight.next, fight.dealt]).toEqual([undefined, 0])
    fight.attack(4)
    expect(fight.next).toBe('damage')
    fight.follow(17, { dr: 100 })
    expect(fight.dealt).toBe(2)
    expect(() => fight.attack(10)).toThrow('too few actions left')
  })

  test('rolling them all starts from the dice that were typed', () => {
    const fight = new Fight(marines())
    fight.attack(4)
    fight.run(rollAllOwed, { crewId: fight.targetId, first: { kind: 'damage', dice: [17] } })
    expect(fight.dealt).toBe(90)
  })
})

describe('who brings what', () => {
  test('gear arms as many heads as its quantity, the most skilled first', () => {
    const fight = new Fight([{ count: 4 }, { count: 6, skills: guns(14) }])
    fight.issue(rifle(), 5)
    expect(fight.aim().weapon).toBe(UNARMED)
    expect(fight.aim({ kind: 'ranged' }).obstacles).toEqual([{ kind: 'noQuorum', taking: 5, needed: 6 }])
    fight.issue(pistol, 3)
    const { target, weapon, participants } = fight.aim()
    expect([target.value, weapon.name, headsOf(participants)]).toEqual([(6 * 14 + 2 * 6) / 8, 'Rifle', 8])
    fight.houseRules({ unskilledPenalty: 0 })
    expect(fight.aim().target.value).toBe(13)
  })

  test('a tie goes to the higher damage, unless the GM picks the other', () => {
    const fight = new Fight([{ attacks: [pistol] }, { attacks: [rifle()] }])
    expect(fight.aim().damage).toMatchObject({ dice: 5, scale: 3 })
    expect(fight.aim({ weapon: weaponKey(pistol) }).damage).toMatchObject({ dice: 2, scale: 3 })
  })

  test('anyone joins a melee on DX, and a swing comes from the highest ST', () => {
    const saber = attackOf({ name: 'Saber', kind: 'melee', damage: 'sw+2', level: 15 })
    const fight = new Fight([
      { count: 2, attacks: [saber] },
      { st: 13, dx: 9 },
    ])
    expect(fight.aim()).toMatchObject({ target: { value: 13 }, damage: { dice: 2, adds: 1 } })
    expect(fight.aim({ weapon: weaponKey(UNARMED) }).target.value).toBe(9)
  })

  test('a row attacks exactly as its heads would one by one', () => {
    const row = fc.record({
      count: fc.integer({ min: 1, max: 4 }),
      level: fc.integer({ min: 7, max: 15 }),
      own: fc.boolean(),
    })
    fc.assert(
      fc.property(
        fc.array(row, { minLength: 2, maxLength: 3 }),
        fc.integer({ min: 1, max: 9 }),
        (rows, quantity) => {
          const [grouped, single] = [
            rows,
            rows.flatMap((each) => Array<typeof each>(each.count).fill({ ...each, count: 1 })),
          ].map((all) => {
            const fight = new Fight(
              all.map(({ count, level, own }) => ({
                count,
                skills: guns(level),
                attacks: own ? [pistol] : [],
              })),
            )
            fight.issue(rifle(), quantity)
            const { target, damage, obstacles } = fight.aim({ kind: 'ranged' })
            return { target, damage, obstacles }
          })
          expect(grouped).toEqual(single)
        },
      ),
      { seed: 1, numRuns: 25 },
    )
  })
})

test('a member attacks one person with no multiplier, and a repeat finds the same two', () => {
  const fight = new Fight(marines(), [{ count: 5, hp: 30, dr: 4 }])
  fight.attack(13, { memberId: fight.ids()[0], personId: fight.roster(fight.targetId)[0]!.id })
  fight.follow(12)
  fight.follow(14)
  expect(fight.actionsLeft.filter((left) => left < 3)).toEqual([2])
  const memberId = fight.roster(fight.crewId).find(({ count }) => count === 1)!.id
  fight.attack(3, lastAttackOf(fight.whole, fight.crew(fight.crewId), memberId))
  fight.follow(9)
  expect(fight.roster(fight.targetId).map(({ count, injury }) => [count, injury])).toEqual([
    [1, 15],
    [4, 0],
  ])
  expect([fight.dealt, fight.actionsLeft.filter((left) => left < 3)]).toEqual([0, [1]])
})

test('a repeat leaves out the same heads, although taking part split their row', () => {
  const fight = new Fight(marines())
  fight.attack(18, { taking: [{ personId: fight.ids()[0]!, heads: 25 }] })
  fight.run(nextRound, null)
  const again = fight.aim(lastAttackOf(fight.whole, fight.crew(fight.crewId)))
  expect([headsOf(again.participants), again.target.value]).toEqual([25, 13])
})

test('an attack made at once leaves nothing owed', () => {
  const hurt = [1, 2, 3, 4, 5, 6, 7, 8].map((seed) => {
    const fight = new Fight(marines(), [{ count: 20 }], seed)
    fight.attack(4, { atOnce: true })
    expect(owesRolls(fight.whole, fight.targetId)).toBe(false)
    return fight.roster(fight.targetId).some(({ injury }) => injury > 0)
  })
  expect(hurt).not.toContain(false)
})

test('the odds are exact', () => {
  const blow = { weapon: '', dice: 2, adds: 0, times: 1, scale: 3, divisor: 1, damageType: '' }
  const odds = damageOdds(DEFAULT_RULES, blow, 30)
  expect([odds.least, odds.most]).toEqual([0, 6])
  expect(odds.chance).toBeCloseTo(3 / 36)
  expect(odds.average).toBeCloseTo((2 * 3 + 6) / 36)
  expect(chanceToLand(10, 10)).toBeCloseTo((4 + 104 / 2) / 216)
})
