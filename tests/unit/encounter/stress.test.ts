import { expect, it } from 'vitest'
import { stressCrew } from '@shared/encounter/commands/injury'
import { recoverCrew } from '@shared/encounter/commands/recovery'
import { deleteMember } from '@shared/crews/commands/members'
import { Scene } from './scene'

function nervous() {
  const scene = new Scene([
    { name: 'Ada', disadvantages: [{ name: 'Phobia', selfControl: 9, stress: true }] },
    { name: 'Bo', disadvantages: [{ name: 'Berserk', selfControl: null, stress: true }] },
    { name: 'Cy', will: 16, disadvantages: [{ name: 'Greed', selfControl: 6, stress: false }] },
    { name: 'Di', will: 4 },
  ])
  const strain = (points: number) => scene.run(stressCrew, { crewId: scene.crewId, points, cause: 'neural' })
  return { scene, strain }
}

it('calls for self-control by name at half, once', () => {
  const { scene, strain } = nervous()
  strain(4)
  expect([scene.said, scene.owed]).toEqual([['A neural attack cost Crew 4 SP, leaving 6.'], undefined])
  strain(1)
  scene.answer(10, 12)
  expect(scene.said).toEqual([
    'Crew, Self-control: 1 of 2 rolls failed. Ada failed (10 against Phobia 9) and Bo passed (12 against Berserk 12).',
    'Stress in Crew set off Phobia in Ada.',
  ])
  strain(1)
  expect(scene.owed).toBeUndefined()
})

it('dissolves at 0, sets off every disadvantage, and has each member check for fright', () => {
  const { scene, strain } = nervous()
  strain(99)
  scene.answer(3, 3)
  expect(scene.said.slice(1)).toEqual([
    'Crew dissolved.',
    'Stress in Crew set off Phobia in Ada and Berserk in Bo.',
  ])
  scene.answer(10, 10, 14, 4)
  expect(scene.said[0]).toContain('1 of 4 rolls failed. Cy failed (14 against 16)')
  expect([scene.condition.sp.left, scene.owed]).toEqual([0, undefined])
})

it('drops a roll that nobody is left to make', () => {
  const { scene, strain } = nervous()
  strain(5)
  scene.run(deleteMember, { personIds: scene.ids().slice(0, 2) })
  expect(scene.owed).toBeUndefined()
})

it('drops the rolls of a line that the crew has recovered past', () => {
  const { scene, strain } = nervous()
  const regain = (sp: number) => scene.run(recoverCrew, { crewId: scene.crewId, sp })
  strain(6)
  regain(1)
  expect(scene.owed).toBe('selfControl')
  regain(1)
  expect(scene.owed).toBeUndefined()
  strain(6)
  scene.answer(3, 3)
  expect(scene.owed).toBe('panic')
  regain(1)
  expect(scene.owed).toBeUndefined()
})

it('dissolves at 0 SP at once, and the offer of who suffers waits behind the panic', () => {
  const scene = new Scene([{ count: 4 }])
  scene.set({ lost: { hp: 0, fp: 0, sp: 9 } })
  scene.roll({ kind: 'fright' }, 11)
  expect([scene.condition.sp.left, scene.status, scene.owed]).toEqual([0, 'dissolved', 'panic'])
  scene.reply()
  expect(scene.owed).toBe('victims')
})
