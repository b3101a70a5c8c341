import { actAsCrew, keepCohesion, returnAction, spendAction } from '@shared/encounter/commands/actions'
import { answerPrompt, rollAllOwed } from '@shared/encounter/commands/answers'
import { makeAttack } from '@shared/encounter/commands/attack'
import { rollFreely } from '@shared/encounter/commands/freeRoll'
import * as scene from '@shared/encounter/commands/encounter'
import * as xp from '@shared/experience/commands/experience'
import { gatherCrowd } from '@shared/encounter/commands/gathering'
import * as injury from '@shared/encounter/commands/injury'
import { recoverCrew } from '@shared/encounter/commands/recovery'
import { rollForCrew } from '@shared/encounter/commands/rolls'
import { SIDES } from '@shared/core/sides'
import { BOOSTS } from '@shared/crews/kinds'
import { ACTION_USES, ROLL_KINDS, STRESS_CAUSES } from '@shared/encounter/kinds'
import { conditionOf } from '@shared/crews/condition'
import { rosterOf } from '@shared/crews/roster'
import { STARTER_TECHNIQUES } from '@shared/experience/starterTechniques'
import { type Move, move, type Picker } from './define'

const anyCrew = (pick: Picker) => ({ crewId: pick.id('crews') })
const fighting = (pick: Picker) => ({ crewId: pick.oneOf(pick.record('encounters').combatants).crewId })
const rosterIn = (pick: Picker, crewId: string) => rosterOf(pick.whole, pick.whole.crews.get(crewId)!)
const noted = (pick: Picker) => ({ note: pick.text(), shared: pick.bool() })

function someOf(pick: Picker, { crewId }: { crewId: string }) {
  const person = pick.oneOf(rosterIn(pick, crewId))
  return { crewId, personIds: [person.id], heads: pick.bool() ? person.count : pick.int(1, person.count) }
}

function failing(pick: Picker) {
  const crews = [...pick.whole.crews.values()]
  return {
    crewId: pick.oneOf(crews.filter((crew) => crew.lost.hp > 0 && conditionOf(pick.whole, crew).hp.left <= 0))
      .id,
  }
}

function known(pick: Picker) {
  const { id, techniques } = pick.record('experience')
  return { crewId: id, techniqueId: pick.oneOf(techniques).id }
}

export const moves: Move[] = [
  move(gatherCrowd, (pick) => ({
    name: pick.text(),
    motivator: pick.maybe(pick.text) ?? '',
    people: { count: pick.int(1, 150), st: pick.int(8, 13), dx: 10, iq: 9, ht: pick.int(8, 13) },
  })),
  move(scene.startEncounter, (pick) => ({ crewIds: [pick.id('crews')] }), 3),
  move(scene.joinEncounter, (pick) => ({ crewIds: [pick.id('crews')] }), 2),
  move(scene.leaveEncounter, fighting),
  move(scene.endEncounter, () => null),
  move(scene.nextRound, () => null, 2),
  move(scene.passCombatTime, (pick) => ({ minutes: pick.int(1, 25) })),
  move(scene.setCrewSide, (pick) => ({ ...fighting(pick), side: pick.oneOf(SIDES) })),
  move(scene.endTurn, fighting),
  move(spendAction, (pick) => ({ ...someOf(pick, fighting(pick)), use: pick.oneOf(ACTION_USES) }), 2),
  move(returnAction, (pick) => someOf(pick, fighting(pick)), 2),
  move(keepCohesion, fighting),
  move(actAsCrew, (pick) => ({ ...fighting(pick), actions: pick.oneOf([1, 3]) })),
  move(actAsCrew, (pick) => ({ ...known(pick), actions: 1 })),
  move(
    rollForCrew,
    (pick) => {
      const { crewId } = pick.bool() ? anyCrew(pick) : fighting(pick)
      const roster = rosterIn(pick, crewId)
      return {
        crewId,
        ...noted(pick),
        kind: pick.oneOf(ROLL_KINDS),
        mode: pick.oneOf(['act', 'resist', 'alone', undefined] as const),
        taking:
          pick.maybe(() =>
            roster.map(({ id, count }) => ({ personId: id, heads: pick.int(count >> 1, count) })),
          ) ?? undefined,
        leaderId: pick.oneOf(roster).id,
        modifiers: [pick.int(-4, 3)],
        fp: pick.int(0, 1),
      }
    },
    6,
  ),
  move(
    injury.hitCrew,
    (pick) => ({
      ...anyCrew(pick),
      damage: pick.int(0, pick.oneOf([10, 30, 60, 400])),
      dr: pick.int(0, 3),
      gradual: pick.bool(),
    }),
    4,
  ),
  move(
    makeAttack,
    (pick) => {
      const [{ crewId }, { crewId: targetId }] = [pick.bool() ? anyCrew(pick) : fighting(pick), anyCrew(pick)]
      const someoneIn = (id: string) => pick.maybe(() => pick.oneOf(rosterIn(pick, id)).id) ?? undefined
      return {
        crewId,
        targetId,
        memberId: someoneIn(crewId),
        personId: someoneIn(targetId),
        modifiers: [pick.int(-2, 5)],
        atOnce: pick.bool(),
      }
    },
    5,
  ),
  move(rollFreely, (pick) => ({ ...noted(pick), expression: pick.oneOf(['3d+2', '6dx3', 'd20+5']) })),
  move(injury.stressCrew, (pick) => ({
    ...anyCrew(pick),
    points: pick.int(1, 7),
    cause: pick.oneOf(STRESS_CAUSES),
  })),
  move(injury.tireCrew, (pick) => ({ ...anyCrew(pick), points: pick.int(1, 5) })),
  move(injury.callForCollapseRoll, failing),
  move(injury.splitUp, failing),
  move(
    answerPrompt,
    (pick) => {
      const { id, queue } = pick.record('prompts')
      return { crewId: id, kind: queue[0]!.owed.kind, decline: pick.int(1, 5) === 1 }
    },
    10,
  ),
  move(rollAllOwed, (pick) => ({ crewId: pick.id('prompts'), choose: pick.bool() }), 2),
  move(
    recoverCrew,
    (pick) => ({
      ...anyCrew(pick),
      hp: pick.int(0, 400),
      fp: pick.int(0, 12),
      sp: pick.int(0, 12),
      heal: pick.bool(),
      revive: pick.bool(),
      restore: pick.bool(),
      reform: pick.bool(),
    }),
    3,
  ),
  move(xp.awardXp, (pick) => ({ ...anyCrew(pick), ...noted(pick), points: pick.int(-5, 40) }), 2),
  move(xp.donateXp, (pick) => ({ ...someOf(pick, anyCrew(pick)), each: 1 })),
  move(xp.buyBoost, (pick) => ({ crewId: pick.id('experience'), boost: pick.oneOf(BOOSTS) })),
  move(
    xp.learnTechnique,
    (pick) => ({ crewId: pick.id('experience'), fields: pick.oneOf(STARTER_TECHNIQUES) }),
    2,
  ),
  move(xp.editTechnique, (pick) => ({
    ...known(pick),
    fields: { ...pick.oneOf(STARTER_TECHNIQUES), name: pick.text() },
  })),
  move(xp.forgetTechnique, known),
]
