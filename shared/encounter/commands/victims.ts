import type { Command } from '../../core/command'
import type { Id } from '../../core/fields'
import { refuse } from '../../core/refusal'
import { singleOut } from '../../crews/commands/rows'
import { type Heads, pickedFrom } from '../../crews/heads'
import { answerPrompt } from './answers'
import { conditionIn } from './harm'
import { queueOf, setQueue } from './queue'

/** Answers "Who suffers" with the GM's own pick of those in action. */
export const chooseVictims: Command<{ crewId: Id; victims: readonly Heads[] }> = {
  run(tx, { crewId, victims }) {
    const [offer] = queueOf(tx, crewId)
    if (offer?.owed.kind !== 'victims') return refuse('Nobody is about to suffer.')
    const personIds = singleOut(tx, pickedFrom(conditionIn(tx, crewId).inAction, victims))
    if (personIds.length === 0) refuse('Pick at least one head, or leave them all in action.')
    setQueue(tx, crewId, queueOf(tx, crewId).with(0, { ...offer, owed: { kind: 'victims', personIds } }))
    answerPrompt.run(tx, { crewId, kind: 'victims' })
  },
}
