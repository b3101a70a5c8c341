import type { IntegrityCheck } from '../core/integrity'
import { refuse } from '../core/refusal'

export const checkJobs: IntegrityCheck = ({ jobs }) => {
  for (const { name, status, settlement, crewId, partnerIds } of jobs.values()) {
    if (partnerIds.length > 0 && (!crewId || new Set([crewId, ...partnerIds]).size <= partnerIds.length))
      refuse(`The job “${name}” lists a crew twice, or has no crew to lead it.`)
    if ((status === 'succeeded' || status === 'failed') !== (settlement !== null))
      refuse(`The job “${name}” has a status that does not match its settlement.`)
  }
}
