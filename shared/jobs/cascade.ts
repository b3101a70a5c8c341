import type { Cascade } from '../core/cascade'
import { isHiddenCrew } from '../crews/family'

export const jobCascade: Cascade = {
  deleting: {
    /** Jobs that a crew had not settled go back on offer. */
    crews(tx, crewId) {
      const hidden = isHiddenCrew(tx.state, tx.get('crews', crewId))
      for (const job of tx.all('jobs').filter((each) => each.crewId === crewId)) {
        const status = job.status === 'accepted' ? 'offered' : job.status
        if (job.settlement) tx.softDelete('jobs', job.id)
        else tx.patch('jobs', job.id, { status, hidden: job.hidden || hidden })
      }
    },
  },
}
