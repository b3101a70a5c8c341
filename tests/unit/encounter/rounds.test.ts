import { describe, expect, it } from 'vitest'
import { archiveCrew, deleteCrew } from '@shared/crews/commands/crews'
import { setMemberState } from '@shared/crews/commands/members'
import { actAsCrew, keepCohesion, returnAction, spendAction } from '@shared/encounter/commands/actions'
import { endEncounter, joinEncounter, nextRound, passCombatTime } from '@shared/encounter/commands/encounter'
import { enlist } from '@shared/crews/commands/rows'
import { runningEncounter, turnOrder } from '@shared/encounter/actions'
import { beta, Scene } from './scene'

function fight() {
  const scene = beta()
  scene.begin()
  return { scene, crewId: scene.crewId }
}

it('orders crews by Basic Speed', () => {
  const scene = beta()
  scene.begin(scene.addCrew('Slow', [{ dx: 8, count: 2 }]), scene.addCrew('Fast', [{ dx: 13, count: 2 }]))
  const order = turnOrder(scene.whole, runningEncounter(scene.whole)!)
  expect(order.map(({ crew }) => crew.name)).toEqual(['Fast', 'Crew', 'Slow'])
})

describe('actions', () => {
  it('costs each participant one, and resisting none', () => {
    const { scene } = fight()
    scene.roll({ kind: 'st', taking: scene.first(3) }, 9)
    scene.roll({ kind: 'ht' }, 9)
    expect(scene.actionsLeft).toEqual([2, 2, 2, 3])
    scene.run(nextRound, null)
    expect(scene.actionsLeft).toEqual([3, 3, 3, 3])
  })

  it('turns an action given for cohesion into taking part', () => {
    const { scene, crewId } = fight()
    scene.run(keepCohesion, { crewId })
    scene.roll({ kind: 'iq' }, 9)
    expect(scene.actionsLeft).toEqual([2, 2, 2, 2])
  })

  it('takes all three for a full round, and nothing more for the damage of a hit', () => {
    const { scene } = fight()
    scene.roll({ kind: 'dx', actions: 3 }, 9)
    expect(scene.actionsLeft).toEqual([0, 0, 0, 0])
    expect(scene.roll({ kind: 'swing' }, 2).damage).toBe(6)
    expect(() => scene.roll({ kind: 'swing' })).toThrow('4 heads have too few actions left')
  })

  it.each([
    [[11, 11, 11, 11], 1],
    [[11, 11, 11, 10], 0],
  ])('charges for damage after own attack rolls of %j: %i', (dice, actions) => {
    const { scene } = fight()
    scene.roll({ kind: 'dx', mode: 'alone' }, ...dice)
    expect(scene.plan({ kind: 'swing', mode: 'alone' }).actions).toBe(actions)
  })

  it('bars a full round to those who have acted on their own', () => {
    const { scene, crewId } = fight()
    const personIds = scene.ids().slice(0, 2)
    scene.run(spendAction, { crewId, personIds, use: 'own' })
    expect(() => scene.run(actAsCrew, { crewId, actions: 3 })).toThrow('It takes 3 heads')
    scene.run(returnAction, { crewId, personIds })
    scene.run(actAsCrew, { crewId, actions: 3 })
    expect(scene.actionsLeft).toEqual([0, 0, 0, 0])
  })

  it('is no crew after a round in which no majority gave one', () => {
    const { scene, crewId } = fight()
    scene.run(spendAction, { crewId, personIds: scene.ids().slice(0, 2), use: 'cohesion' })
    expect(scene.plan({ kind: 'dodge' }).obstacles).toEqual([])
    scene.run(nextRound, null)
    expect(scene.said[1]).toContain('did not operate as a crew')
    expect(() => scene.roll({ kind: 'dodge' })).toThrow('not operating as a crew')
    scene.run(keepCohesion, { crewId })
    expect(scene.roll({ kind: 'dodge' }, 8).check?.target).toBe(8)
  })

  it('gives someone who serves in two crews three in all', () => {
    const scene = beta()
    const team = scene.addCrew('Team', [], scene.crewId)
    scene.edit((tx) => enlist(tx, team, scene.ids().slice(0, 2)))
    scene.begin(team)
    scene.run(actAsCrew, { crewId: team, actions: 3 })
    expect(scene.actionsLeft).toEqual([0, 0, 3, 3])
  })

  it('follows the heads of a row that splits', () => {
    const scene = new Scene([{ count: 4 }])
    scene.begin()
    scene.roll({ kind: 'dx' }, 12)
    scene.run(setMemberState, { personIds: scene.ids().slice(0, 1), heads: 1, state: 'impaired' })
    expect(scene.actionsLeft).toEqual([2, 2, 2, 2])
    scene.reply()
    expect(scene.states).toEqual(['out', 'out', 'ready', 'ready'])
  })
})

it('drains 1 FP for each full 10 minutes that a crew has fought', () => {
  const { scene } = fight()
  const late = scene.addCrew('Late', [{ count: 2 }])
  scene.run(passCombatTime, { minutes: 9 })
  expect(scene.condition.fp.left).toBe(12)
  scene.run(joinEncounter, { crewIds: [late] })
  scene.run(passCombatTime, { minutes: 11 })
  expect([scene.condition.fp.left, scene.crew(late).lost.fp]).toEqual([10, 1])
})

it('counts deaths as losses until the encounter ends', () => {
  const scene = new Scene([{ count: 12 }])
  scene.begin()
  scene.run(setMemberState, { personIds: scene.ids(), heads: 6, state: 'dead' })
  expect(scene.condition).toMatchObject({
    heads: 12,
    depleted: true,
    hp: { left: 60 },
    scale: { name: 'Beta' },
  })
  scene.run(endEncounter, null)
  expect(scene.condition).toMatchObject({ heads: 6, depleted: false, hp: { left: 30 } })
})

it('lets go of a crew that is archived or deleted', () => {
  const scene = beta()
  const other = scene.addCrew('Other', [{ count: 2 }])
  scene.begin(other)
  scene.hit(13)
  scene.run(archiveCrew, { crewId: other, archived: true })
  expect(scene.crew(other).muster).toBeNull()
  scene.run(deleteCrew, { crewId: scene.crewId })
  expect([scene.whole.encounters.size, scene.whole.prompts.size]).toEqual([0, 0])
})
