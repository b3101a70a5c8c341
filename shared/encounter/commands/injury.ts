import type { Command } from '../../core/command'
import type { Id } from '../../core/fields'
import { refuse } from '../../core/refusal'
import type { Transaction } from '../../core/transaction'
import { type Hit, impactOf } from '../injury'
import type { StressCause } from '../kinds'
import { barToSplitting, isMoot, nextOwed } from '../prompts'
import { conclude } from './advance'
import { mustBeWhole } from './checks'
import { conditionIn, loseFp, loseHp, loseSp, setStatus } from './harm'
import { oweLast, oweNext, queueOf, withdrawOffers } from './queue'

export function takeHit(tx: Transaction, crewId: Id, attackerId: Id | null, hit: Hit): void {
  const { damage, dr, drTimes = 1 } = hit
  const { points, shared, hpLeft } = impactOf(conditionIn(tx, crewId), hit)
  const times = drTimes > 1 && { drTimes }
  tx.log({ kind: 'crewHit', crewId, attackerId, damage, dr, ...times, points, sharedOut: shared, hpLeft })
  withdrawOffers(tx, crewId)
  if (shared) oweLast(tx, crewId, { kind: 'share', points })
  else loseHp(tx, crewId, points)
}

export const hitCrew: Command<Omit<Hit, 'drTimes'> & { crewId: Id; attackerId?: Id }> = {
  run(tx, { crewId, attackerId = null, ...hit }) {
    mustBeWhole('Damage', hit.damage)
    mustBeWhole('DR', hit.dr)
    const { crew, roster } = conditionIn(tx, crewId)
    if (roster.length === 0) refuse(`${crew.name} has nobody to hit.`)
    takeHit(tx, crewId, attackerId, hit)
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
