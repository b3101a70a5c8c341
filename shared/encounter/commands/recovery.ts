import type { Command } from '../../core/command'
import type { Id } from '../../core/fields'
import { refuse } from '../../core/refusal'
import type { Transaction } from '../../core/transaction'
import type { TrackName } from '../../crews/condition'
import { asHeads } from '../../crews/heads'
import { isInAction } from '../../crews/member'
import { headsOf } from '../../crews/roster'
import { SCORE_LABELS } from '../../crews/text/labels'
import { barToReforming, isHampered, type Recovery } from '../recovery'
import { conclude } from './advance'
import { mustBeWhole } from './checks'
import { conditionIn, setStatus } from './harm'
import { withdrawOffers } from './queue'

function regain(tx: Transaction, crewId: Id, track: TrackName, wanted: number = 0): number {
  mustBeWhole(`${SCORE_LABELS[track]} regained`, wanted, 0, 1_000_000_000)
  if (wanted === 0) return 0
  // FP and SP stop at 0, though a smaller roster can leave more lost than there is to lose.
  const { max, left } = conditionIn(tx, crewId)[track]
  const points = Math.min(wanted, max.value - left)
  tx.update('crews', crewId, (crew) => (crew.lost[track] = max.value - left - points))
  return points
}

function restore(tx: Transaction, crewId: Id): void {
  const hampered = conditionIn(tx, crewId).roster.filter(isHampered)
  for (const { id, state } of hampered)
    tx.patch('people', id, { carried: false, state: state === 'impaired' ? 'ready' : state })
  if (hampered.length > 0) tx.log({ kind: 'membersRestored', crewId, people: asHeads(hampered) })
}

function reform(tx: Transaction, crewId: Id): void {
  const condition = conditionIn(tx, crewId)
  if (condition.crew.status === 'active') return
  const bar = barToReforming(condition)
  if (bar) refuse(bar)
  setStatus(tx, crewId, 'active')
}

export const recoverCrew: Command<Recovery & { crewId: Id }> = {
  run(tx, { crewId, ...wanted }) {
    const { crew, roster } = conditionIn(tx, crewId)
    const hp = regain(tx, crewId, 'hp', wanted.hp)
    const fp = regain(tx, crewId, 'fp', wanted.fp)
    const sp = regain(tx, crewId, 'sp', wanted.sp)
    const hurt = roster.filter((person) => wanted.heal && person.injury > 0)
    for (const { id } of hurt) tx.patch('people', id, { injury: 0 })
    for (const { id, state } of roster)
      if (wanted.revive && state === 'out') tx.patch('people', id, { state: 'ready' })

    const revived = headsOf(conditionIn(tx, crewId).inAction) - headsOf(roster.filter(isInAction))
    const healed = headsOf(hurt)
    if (hp + fp + sp + healed + revived > 0)
      tx.log({ kind: 'crewRecovered', crewId, hp, fp, sp, healed, revived })
    if (wanted.restore) restore(tx, crewId)
    if (wanted.reform) reform(tx, crewId)
    if (withdrawOffers(tx, crewId)) tx.log({ kind: 'membersSpared', crewId })
    if (tx.events.length === 0) refuse(`That would change nothing for ${crew.name}.`)
    conclude(tx, crewId)
  },
}
