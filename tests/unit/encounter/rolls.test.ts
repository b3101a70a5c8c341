import { describe, expect, it } from 'vitest'
import { tireCrew } from '@shared/encounter/commands/injury'
import { judge } from '@shared/core/successRoll'
import { Scene } from './scene'

const four = (score: 'dx' | 'ht' | 'will') => new Scene([10, 11, 9, 10].map((value) => ({ [score]: value })))

describe('3d6', () => {
  it.each([
    [3, 4, 'criticalSuccess', 0],
    [14, 5, 'success', 9],
    [15, 5, 'criticalSuccess', 10],
    [15, 6, 'success', 9],
    [16, 6, 'criticalSuccess', 10],
    [10, 10, 'success', 0],
    [10, 11, 'failure', 1],
    [15, 17, 'criticalFailure', 2],
    [16, 17, 'failure', 1],
    [23, 17, 'failure', 1],
    [23, 18, 'criticalFailure', 1],
    [5, 14, 'failure', 9],
    [5, 15, 'criticalFailure', 10],
  ])('against %i, %i is a %s by %i', (target, total, outcome, margin) => {
    expect(judge(target, total)).toEqual({ outcome, margin })
  })

  it('fails a Fright Check on 14, whatever the Will', () => {
    expect([13, 14].map((total) => judge(18, total, true).outcome)).toEqual(['success', 'failure'])
  })
})

describe('the worked examples', () => {
  it('forces a door at 23 with four, and 20 with three', () => {
    const scene = new Scene([{ st: 14 }, {}, {}, {}])
    expect([scene.target({ kind: 'st' }), scene.target({ kind: 'st', taking: scene.first(3) })]).toEqual([
      23, 20,
    ])
  })

  it('stabilizes a patient at 19, at 16 with one assisting, and at 17 on a bumpy ride', () => {
    const scene = new Scene([{ iq: 13 }, {}, {}])
    expect(scene.target({ kind: 'iq' })).toBe(19)
    expect(scene.target({ kind: 'iq', taking: scene.first(2) })).toBe(16)
    scene.roll({ kind: 'iq', modifiers: [-2] }, 3, 4, 5)
    expect(scene.said).toEqual([
      'Crew, IQ: 12 (3, 4, 5) against 17, success by 5. Target: 13 highest (Crew 1) + 3 × 2 assisting − 2 modifier.',
    ])
  })

  it('trips the 9 and the first 10 on unstable ground', () => {
    const scene = four('dx')
    scene.roll({ kind: 'dx' }, 12)
    expect(scene.said[1]).toBe('The failure falls on Crew 3 and Crew 1.')
    scene.reply({ decline: true })
    expect(scene.states).toEqual(['ready', 'ready', 'ready', 'ready'])
  })

  it('breaks a Beta crew with tear gas', () => {
    const scene = four('ht')
    expect(scene.roll({ kind: 'ht' }, 12).check).toMatchObject({ target: 10, outcome: 'failure', margin: 2 })
    scene.reply()
    expect(scene.states).toEqual(['out', 'ready', 'out', 'ready'])
    expect(scene.said.at(-1)).toBe('Teamwork is broken in Crew.')
    expect(() => scene.roll({ kind: 'st' })).toThrow('Teamwork is broken')
  })

  it('boosts a psion to 27, and lifts 49', () => {
    const scene = new Scene([{ will: 12, st: 13 }, { count: 5 }])
    expect(scene.target({ kind: 'psionic' })).toBe(27)
    scene.roll({ kind: 'basicLift' })
    expect(scene.said[0]).toContain('49 lb')
  })

  it('multiplies damage by scale, with the weapon inside the brackets', () => {
    const mob = new Scene([{ st: 11, count: 30 }])
    expect(mob.roll({ kind: 'swing' }, 4).damage).toBe(30)
    expect(mob.roll({ kind: 'swing', modifiers: [2] }, 4).damage).toBe(42)
    expect(mob.roll({ kind: 'thrust', modifiers: [-3] }, 1).damage).toBe(0)
    expect(new Scene([{ st: 14 }, { count: 109 }]).roll({ kind: 'thrust' }, 5).damage).toBe(45)
  })
})

describe('who can roll', () => {
  it('says why the crew cannot act, and still lets it resist', () => {
    const scene = four('ht')
    expect(() => scene.roll({ kind: 'st', taking: scene.first(2) })).toThrow(
      'It takes 3 heads to act, and 2 take part.',
    )
    expect(() => scene.roll({ kind: 'st', fp: 11 })).toThrow('That costs 11 FP, and the crew has 10.')
    scene.run(tireCrew, { crewId: scene.crewId, points: 10 })
    expect(() => scene.roll({ kind: 'st' })).toThrow('no FP left')
    expect(scene.roll({ kind: 'ht', taking: scene.first(2) }, 9).check?.target).toBe(10)
  })

  it('lets a gathering act only with a motivator', () => {
    const scene = four('dx')
    scene.set({ adHoc: true })
    expect(() => scene.roll({ kind: 'dx' })).toThrow('motivator')
    scene.set({ motivator: 'Hunger' })
    expect(scene.plan({ kind: 'dx' }).obstacles).toEqual([])
  })

  it('leaves the uncooperative out of an effort, but not out of the gas', () => {
    const scene = new Scene([{ count: 3 }, { state: 'uncooperative', ht: 6 }])
    expect([scene.target({ kind: 'st' }), scene.target({ kind: 'ht' })]).toEqual([16, 9])
  })

  it('helps a specialist for each assistant on IQ, once on DX, and not at all alone', () => {
    const skills = [
      { name: 'Lockpicking', level: 14, attribute: 'iq' as const },
      { name: 'Piloting', level: 12, attribute: 'dx' as const },
    ]
    const scene = new Scene([{ skills }, { count: 3 }])
    const led = { kind: 'specialist', leaderId: scene.ids()[0] } as const
    expect(scene.target({ ...led, skill: 'Lockpicking' })).toBe(23)
    expect(scene.target({ ...led, skill: 'Piloting' })).toBe(15)
    expect(scene.target({ ...led, skill: 'Piloting', mode: 'alone' })).toBe(12)
  })

  it('rolls for a thousand heads in one step, and sums it up', () => {
    const scene = new Scene([{ count: 1000 }])
    scene.roll(
      { kind: 'ht', mode: 'alone' },
      ...Array.from({ length: 1000 }, (_, index) => (index % 4 ? 9 : 13)),
    )
    expect(scene.said[0]).toBe(
      'Crew, HT: 250 of 1,000 rolls failed. 250 of Crew 1 ×1,000 failed (9 to 13 against 10).',
    )
    scene.reply()
    expect(scene.roster(scene.crewId).map(({ count, state }) => [count, state])).toEqual([
      [250, 'out'],
      [750, 'ready'],
    ])
  })

  it('reports a row as one after earlier rolls have split it', () => {
    const scene = new Scene([{ count: 4 }])
    scene.roll({ kind: 'dx' }, 11)
    scene.roll({ kind: 'st', mode: 'alone' }, 12, 8, 11, 9)
    expect(scene.said).toEqual([
      'Crew, ST: 2 of 4 rolls failed. 2 of Crew 1 ×4 failed (8, 9, 11, 12 against 10).',
    ])
  })

  it('refuses dice that cannot be thrown', () => {
    expect(() => four('dx').roll({ kind: 'dx' }, 19)).toThrow('3d6 cannot show 19')
  })
})

it('costs SP and frightens the weakest when a Fright Check fails', () => {
  const scene = four('will')
  scene.houseRules({ frightStress: 2 })
  scene.roll({ kind: 'fright' }, 11)
  expect(scene.condition.sp.left).toBe(8)
  expect(scene.said).toContain('The failure falls on Crew 3.')
})
