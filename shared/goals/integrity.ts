import type { IntegrityCheck } from '../core/integrity'
import { refuse } from '../core/refusal'

export const checkGoals: IntegrityCheck = ({ goals }) => {
  for (const { name, factionId, npcId, filled, segments, outcome, stakes } of goals.values()) {
    const goal = `The goal “${name}”`
    if (factionId && npcId) refuse(`${goal} has two owners.`)
    if (filled > segments) refuse(`${goal} has more segments filled than its clock has.`)
    if (outcome && filled < segments) refuse(`${goal} is over, but its clock is not full.`)
    if (new Set(stakes.map(({ jobId }) => jobId)).size < stakes.length) refuse(`${goal} lists a job twice.`)
  }
}
