import { describe, expect, it } from 'vitest'
import { deleteCrew, duplicateCrew } from '@shared/crews/commands/crews'
import { actAsCrew } from '@shared/encounter/commands/actions'
import { awardXp, buyBoost, donateXp, forgetTechnique } from '@shared/experience/commands/experience'
import { experienceOf, unspentXp } from '@shared/experience/xp'
import { beta, Scene } from '../encounter/scene'

const unspent = (scene: Scene) => unspentXp(experienceOf(scene.whole, scene.crewId))

it('takes donations from members’ own XP, and is never overspent', () => {
  const scene = new Scene([{ count: 4, xp: 3 }])
  const { crewId } = scene
  expect(() => scene.run(donateXp, { crewId, personIds: scene.ids(), each: 4 })).toThrow('only 3 unspent XP')
  scene.run(donateXp, { crewId, personIds: scene.ids(), heads: 3, each: 3 })
  expect([unspent(scene), ...scene.heads.map(({ xp }) => xp)]).toEqual([9, 0, 0, 0, 3])
  expect(() => scene.run(buyBoost, { crewId, boost: 'st' })).toThrow('That costs 10 XP, and Crew has 9.')
})

it('adds a boost to the base, before assists, damage, HP and FP', () => {
  const scene = beta()
  const { crewId } = scene
  scene.run(awardXp, { crewId, points: 22 })
  for (const boost of ['st', 'ht', 'hp'] as const) scene.run(buyBoost, { crewId, boost })
  expect([scene.target({ kind: 'st' }), scene.roll({ kind: 'swing' }, 1).damage]).toEqual([20, 6])
  expect([scene.condition.hp.left, scene.condition.fp.left, unspent(scene)]).toEqual([40, 13, 0])
})

describe('techniques', () => {
  it('uses the highest Will, in the injury table too', () => {
    const scene = new Scene([{ will: 13 }, { count: 3, will: 9 }]).startAt(15)
    expect(scene.target({ kind: 'will' })).toBe(10)
    scene.learn({ kind: 'highestWill' })
    scene.hit(1)
    expect([
      scene.target({ kind: 'will' }),
      scene.owedTarget(),
      scene.sheet(scene.crewId).will.value,
    ]).toEqual([13, 13, 13])
  })

  it('gives a costly bonus only when it is chosen, and takes the FP', () => {
    const scene = beta()
    const id = scene.learn({ kind: 'bonus', roll: 'st', value: 4 }, 2)
    expect(scene.target({ kind: 'st' })).toBe(19)
    expect(scene.target({ kind: 'iq', techniqueIds: [id] })).toBe(19)
    expect(scene.roll({ kind: 'st', techniqueIds: [id], fp: 1 }, 9).check?.target).toBe(23)
    expect(scene.condition.fp.left).toBe(9)
  })

  it('charges for one that the GM narrates', () => {
    const scene = beta()
    scene.run(actAsCrew, { crewId: scene.crewId, techniqueId: scene.learn(null, 3), actions: 1 })
    expect(scene.said).toEqual(['Crew used Drill.', 'Crew spent 3 FP, leaving 9.'])
  })

  it('lets a Terrifying crew alone open with a Fright Check, which spares its own and the fearless', () => {
    const scene = beta()
    expect(() => scene.learn({ kind: 'openingFright' })).toThrow('Only a crew that looks Terrifying')
    scene.set({ styleId: 'terrifying' })
    scene.learn({ kind: 'openingFright' }, 1)
    const [foes, robots] = ['Foes', 'Robots'].map((name) => scene.addCrew(name, [{ count: 3 }])) as [
      string,
      string,
    ]
    scene.set({ role: 'opposition' }, foes)
    scene.set({ role: 'opposition', fearless: true }, robots)
    scene.begin(foes, robots, scene.addCrew('Team', [{ count: 2 }], scene.crewId))
    expect([...scene.whole.prompts.keys()]).toEqual([foes])
    scene.reply({ crewId: foes, kind: 'openingFright', dice: [12] })
    expect([scene.crew(foes).lost.sp, scene.crew(scene.crewId).lost.fp]).toEqual([1, 1])
  })

  it('keeps names for history, and gives a copied crew its own', () => {
    const scene = beta()
    const { crewId } = scene
    const techniqueId = scene.learn(null)
    const copy = scene.run(duplicateCrew, { crewId })
    const { techniques, log } = experienceOf(scene.whole, copy)
    expect(log.at(-1)?.subjectId).toBe(techniques[0]?.id)
    scene.run(forgetTechnique, { crewId, techniqueId })
    expect(experienceOf(scene.whole, copy).techniques).toHaveLength(1)
    scene.run(deleteCrew, { crewId: copy })
    expect([techniqueId, techniques[0]?.id].map(scene.words.name)).toEqual(['Drill', 'Drill'])
  })
})
