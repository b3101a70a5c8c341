import type { Command } from '../../core/command'
import type { Id } from '../../core/fields'
import { refuse } from '../../core/refusal'
import { sideOf } from '../actions'
import { type Hit, impactOf } from '../injury'
import type { StressCause } from '../kinds'
import { barToSplitting, isMoot, nextOwed } from '../prompts'
import { conclude } from './advance'
import { mustBeWhole } from './checks'
import { conditionIn, loseFp, loseHp, loseSp, setStatus } from './harm'
import { oweLast, oweNext, queueOf, withdrawOffers } from './queue'
import { patchSide } from './spending'

export const hitCrew: Command<Hit & { crewId: Id; attackerId?: Id }> = {
  run(tx, { crewId, attackerId = null, ...hit }) {
    const { damage, dr } = hit
    mustBeWhole('Damage', damage)
    mustBeWhole('DR', dr)
    const condition = conditionIn(tx, crewId)
    if (condition.roster.length === 0) refuse(`${condition.crew.name} has nobody to hit.`)
    const { points, shared, hpLeft } = impactOf(condition, hit)
    tx.log({ kind: 'crewHit', crewId, attackerId, damage, dr, points, sharedOut: shared, hpLeft })
    withdrawOffers(tx, crewId)
    // Once a crew has armor, one hit that pierces it must not take it away.
    if (sideOf(tx.state, crewId)?.dr === 0) patchSide(tx, crewId, { dr })
    if (shared) oweLast(tx, crewId, { kind: 'share', points })
    else loseHp(tx, crewId, points)
    conclude(tx, crewId)
  },
}

export const stressCrew: Command<{ crewId: Id; points: number; cause: StressCause }> = {
  run(tx, { crewId, points, cause }) {
    mustBeWhole('SP lost', points, 1)
    withdrawOffers(tx, crewId)
    loseSp(tx, crewId, points, cause)
    conclude(tx, crewId)
  },
}

export const tireCrew: Command<{ crewId: Id; points: number }> = {
  run(tx, { crewId, points }) {
    mustBeWhole('FP spent', points, 1)
    const { crew, fp } = conditionIn(tx, crewId)
    if (fp.left === 0) refuse(`${crew.name} has no FP left.`)
    loseFp(tx, crewId, points)
  },
}

/** Outside an encounter no round ends by itself, so the GM calls for each roll. */
export const callForCollapseRoll: Command<{ crewId: Id }> = {
  run(tx, { crewId }) {
    if (isMoot(conditionIn(tx, crewId), { kind: 'collapse' }))
      refuse('Only a crew that is still together at 0 HP or less rolls against collapse.')
    tx.log({ kind: 'injuryLineCrossed', crewId, line: 'zero' })
    oweLast(tx, crewId, { kind: 'collapse' })
  },
}

/** The damage below zero leaves the crew's track, and falls on its members. */
export const splitUp: Command<{ crewId: Id }> = {
  run(tx, { crewId }) {
    const condition = conditionIn(tx, crewId)
    const bar = barToSplitting(condition)
    if (bar) refuse(bar)
    if (nextOwed(tx.state, crewId)?.kind === 'collapse') tx.group = queueOf(tx, crewId)[0]?.group ?? null
    const points = Math.abs(condition.hp.left)
    tx.log({ kind: 'crewSplitting', crewId, points })
    tx.update('crews', crewId, (crew) => (crew.lost.hp -= points))
    setStatus(tx, crewId, 'dissolved')
    if (points > 0) oweNext(tx, crewId, { kind: 'share', points })
    conclude(tx, crewId)
  },
}
