import type { IntegrityCheck } from '../core/integrity'
import { refuse } from '../core/refusal'

export const checkJobs: IntegrityCheck = ({ jobs }) => {
  for (const { name, status, settlement } of jobs.values())
    if ((status === 'succeeded' || status === 'failed') !== (settlement !== null))
      refuse(`The job “${name}” has a status that does not match its settlement.`)
}
