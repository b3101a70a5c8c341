import fc from 'fast-check'
import { expect, it } from 'vitest'
import { rollAllOwed } from '@shared/encounter/commands/answers'
import { hitCrew, stressCrew } from '@shared/encounter/commands/injury'
import { ROLL_KINDS } from '@shared/encounter/kinds'
import { Refusal } from '@shared/core/refusal'
import { asHeads, firstHeads } from '@shared/crews/heads'
import { stateOf } from '@shared/crews/member'
import { diceOwed } from '@shared/encounter/prompts'
import { successChanceText } from '@shared/core/text/successRoll'
import { judge, oddsOf, succeeded } from '@shared/core/successRoll'
import { Scene } from './scene'

const FACES = [1, 2, 3, 4, 5, 6]
const THROWS = FACES.flatMap((a) => FACES.flatMap((b) => FACES.map((c) => [a, b, c])))
const percent = (wins: number) => `${Number((wins / 2.16).toFixed(1))}%`

it('shows the odds that all 216 throws give', () => {
  fc.assert(
    fc.property(fc.integer({ min: -12, max: 30 }), fc.boolean(), (target, fright) => {
      const verdicts = THROWS.map(([a, b, c]) => judge(target, a! + b! + c!, fright))
      for (const [outcome, ways] of Object.entries(oddsOf(target, fright)))
        expect(verdicts.filter((each) => each.outcome === outcome)).toHaveLength(ways)
      expect(successChanceText(target, fright)).toBe(percent(verdicts.filter(succeeded).length))
    }),
    { seed: 1, numRuns: 300 },
  )
})

it.each([
  ['dx', -2, '25.9%'],
  ['st', 0, '98.1%'],
  ['fright', 6, '83.8%'],
] as const)('wins a %s roll at %i as often as it said: %s', (kind, modifier, shown) => {
  const setup = { kind, modifiers: [modifier] }
  const scene = new Scene([{ count: 4 }])
  const { whole } = scene
  expect(successChanceText(scene.target(setup), kind === 'fright')).toBe(shown)
  const wins = THROWS.filter((dice) => succeeded(Object.assign(scene, { whole }).roll(setup, ...dice).check!))
  expect(percent(wins.length)).toBe(shown)
})

const score = fc.integer({ min: 7, max: 14 })
const row = fc.record({
  count: fc.integer({ min: 1, max: 7 }),
  st: score,
  dx: score,
  iq: score,
  ht: score,
  state: fc.constantFrom('ready', 'ready', 'ready', 'ready', 'impaired', 'uncooperative', 'out' as const),
  disadvantages: fc.subarray([{ name: 'Phobia', selfControl: 9, stress: true }]),
})
const step = fc.oneof(
  fc.record({ kind: fc.constantFrom(...ROLL_KINDS), absent: fc.nat(3), alone: fc.boolean() }),
  fc.record({ damage: fc.nat(120), gradual: fc.boolean() }),
  fc.record({ points: fc.integer({ min: 1, max: 6 }) }),
)
type Step = typeof step extends fc.Arbitrary<infer Value> ? Value : never

function play(scene: Scene, step: Step) {
  const { crewId } = scene
  if ('damage' in step) return scene.run(hitCrew, { crewId, dr: 0, ...step })
  if ('points' in step) return scene.run(stressCrew, { crewId, cause: 'focus', ...step })
  const { eligible } = scene.plan(step)
  const present = eligible.reduce((heads, { count }) => heads + count, -step.absent)
  const taking = asHeads(firstHeads(eligible, Math.max(0, present)))
  // Which heads of a row fail their own rolls is not recorded, so all throw alike here.
  const setup = { kind: step.kind, taking, ...(step.alone && { mode: 'alone' as const }) }
  const { trial, dice } = scene.plan(setup)
  const { attackers, ...result } = scene.roll(
    setup,
    ...(trial.form === 'each' ? Array<number>(dice!.times!).fill(11) : []),
  )
  return { ...result, attackers: attackers?.taking?.reduce((total, { heads }) => total + heads, 0) }
}

function outcomeOf(scene: Scene, step: Step) {
  let result
  try {
    result = play(scene, step)
  } catch (error) {
    if (!(error instanceof Refusal)) throw error
    result = error.message
  }
  while (scene.owed) {
    const times = diceOwed(scene.condition, scene.whole.prompts.get(scene.crewId)!.queue[0]!.owed)?.times
    scene.reply({ dice: times ? Array<number>(times).fill(11) : undefined })
  }
  const heads = scene.heads.map((person) => [person.name, stateOf(person), person.injury])
  return {
    result,
    heads,
    actions: scene.actionsLeft,
    lost: scene.crew(scene.crewId).lost,
    status: scene.status,
  }
}

it('treats a ×N row exactly as N single rows', { timeout: 60_000 }, () => {
  const rows = fc.array(row, { minLength: 1, maxLength: 4 })
  fc.assert(
    fc.property(
      rows,
      fc.array(step, { minLength: 3, maxLength: 8 }),
      fc.boolean(),
      fc.nat(),
      (rows, steps, fighting, seed) => {
        const named = rows.map((each, index) => ({ ...each, name: `Row ${index}` }))
        const singles = named.flatMap((each) => Array<typeof each>(each.count).fill({ ...each, count: 1 }))
        const [grouped, apart] = [new Scene(named, seed), new Scene(singles, seed)]
        if (fighting) for (const scene of [grouped, apart]) scene.begin()
        for (const each of steps) expect(outcomeOf(grouped, each)).toEqual(outcomeOf(apart, each))
      },
    ),
    { seed: 1, numRuns: 120 },
  )
})

it('leaves as many survivors of a ×N row as of N single rows, on the same dice', () => {
  fc.assert(
    fc.property(fc.integer({ min: 2, max: 10 }), score, fc.nat(), (count, ht, seed) => {
      const [grouped, apart] = [[{ count, ht }], Array(count).fill({ ht })].map((members) => {
        const scene = new Scene(members, seed).startAt(-15 * ht + 1)
        scene.hit(1)
        scene.run(rollAllOwed, { crewId: scene.crewId })
        return scene.heads.length
      })
      expect(grouped).toBe(apart)
    }),
    { seed: 1, numRuns: 30 },
  )
})
