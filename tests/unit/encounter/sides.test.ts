import { describe, expect, test } from 'vitest'
import { editScale } from '@shared/campaign/commands/houseRules'
import { addMember, setMemberState } from '@shared/crews/commands/members'
import { combatantOf, runningEncounter, whoseTurn } from '@shared/encounter/actions'
import {
  setCrewSide,
  endEncounter,
  endTurn,
  joinEncounter,
  leaveEncounter,
  nextRound,
} from '@shared/encounter/commands/encounter'
import { recoverCrew } from '@shared/encounter/commands/recovery'
import { fullRecovery } from '@shared/encounter/recovery'
import { beta, Scene } from './scene'

function against(scene: Scene) {
  const foeId = scene.addCrew('Foes', [{ count: 20, dx: 14, ht: 14 }])
  scene.set({ role: 'opposition' }, foeId)
  scene.begin(foeId)
  return foeId
}

const kill = (scene: Scene, crewId: string, heads: number) =>
  scene.run(setMemberState, { personIds: [scene.roster(crewId)[0]!.id], heads, state: 'dead' })

test('a crew takes the side of its role until the GM changes it', () => {
  const scene = beta()
  const foeId = against(scene)
  const sides = () => runningEncounter(scene.whole)!.combatants.map(({ side }) => side)
  expect(sides()).toEqual(['friendly', 'hostile'])
  scene.run(setCrewSide, { crewId: foeId, side: 'neutral' })
  scene.run(leaveEncounter, { crewId: foeId })
  scene.run(joinEncounter, { crewIds: [foeId] })
  expect(sides()).toEqual(['friendly', 'neutral'])
})

test('the turn goes fastest first, and starts over each round', () => {
  const scene = beta()
  const foeId = against(scene)
  const turn = () => whoseTurn(scene.whole, runningEncounter(scene.whole)!)
  expect(turn()).toBe(foeId)
  scene.run(endTurn, { crewId: foeId })
  expect(turn()).toBe(scene.crewId)
  scene.run(endTurn, { crewId: scene.crewId })
  expect(turn()).toBeUndefined()
  scene.run(nextRound, null)
  expect(turn()).toBe(foeId)
})

test('the last line tells who held the field, and counts the losses of a crew that left', () => {
  const scene = beta()
  const foeId = against(scene)
  kill(scene, foeId, 3)
  scene.run(leaveEncounter, { crewId: foeId })
  scene.run(endEncounter, null)
  expect(scene.said).toEqual([
    'The encounter ended after 1 round, with 0:00 on the clock. Crew held the field. Foes lost 3 of 20 heads (3 dead).',
  ])
})

test('leaving and rejoining keeps the clock, and repeats no collapse roll within the round', () => {
  const scene = beta().startAt(0)
  against(scene)
  scene.answer(9)
  scene.run(nextRound, null)
  scene.answer(9)
  const [leave, join] = [{ crewId: scene.crewId }, { crewIds: [scene.crewId] }]
  scene.run(leaveEncounter, leave)
  scene.run(joinEncounter, join)
  expect([scene.owed, combatantOf(scene.whole, scene.crewId)?.seconds]).toEqual([undefined, 1])
  scene.run(leaveEncounter, leave)
  scene.run(nextRound, null)
  scene.run(joinEncounter, join)
  expect(scene.owed).toBe('collapse')
})

describe('a change of scale keeps the share of HP lost', () => {
  const hp = ({ condition }: Scene) => [condition.hp.left, condition.hp.max.value]

  test('as an encounter ends', () => {
    const scene = new Scene([{ count: 11 }]).startAt(29)
    scene.begin()
    kill(scene, scene.crewId, 1)
    expect(hp(scene)).toEqual([29, 60])
    scene.run(endEncounter, null)
    expect(hp(scene)).toEqual([15, 30])
    expect(scene.said.at(-1)).toContain('29 of 60 becomes 15 of 30')
  })

  test('between encounters, both ways, with no check', () => {
    const scene = new Scene([{ count: 11 }]).startAt(29)
    kill(scene, scene.crewId, 1)
    expect(hp(scene)).toEqual([15, 30])
    scene.run(addMember, { crewId: scene.crewId, fields: { name: 'New' } })
    expect([...hp(scene), scene.owed]).toEqual([30, 60, undefined])
  })

  test('when a house rule changes the scale, in mid-fight too', () => {
    const scene = new Scene([{ count: 11 }]).startAt(29)
    scene.begin()
    scene.run(editScale, { index: 0, fields: { max: 20 } })
    expect(hp(scene)).toEqual([15, 30])
  })

  test('but within a scale it keeps the damage', () => {
    const scene = new Scene([{ count: 2 }]).startAt(20)
    scene.run(addMember, { crewId: scene.crewId, fields: { name: 'New', ht: 16 } })
    expect(hp(scene)).toEqual([26, 36])
  })
})

test('a full recovery leaves nobody impaired or carried, and no offer standing', () => {
  const scene = new Scene([{ state: 'impaired' }, { carried: true }, {}, {}])
  const st = new Scene([{}, {}, {}, {}]).target({ kind: 'st' })
  scene.roll({ kind: 'ht' }, 12)
  expect(scene.owed).toBe('victims')
  scene.run(recoverCrew, { crewId: scene.crewId, ...fullRecovery(scene.condition) })
  expect([scene.owed, scene.target({ kind: 'st' })]).toEqual([undefined, st])
  expect(scene.heads.some(({ carried }) => carried)).toBe(false)
})
