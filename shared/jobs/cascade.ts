import type { Cascade } from '../core/cascade'
import { crewVisibility } from '../crews/family'
import { stricter } from '../players/kinds'

export const jobCascade: Cascade = {
  deleting: {
    /** Jobs that a crew had not settled go back on offer. */
    crews(tx, crewId) {
      const visibility = crewVisibility(tx.state, tx.get('crews', crewId))
      for (const job of tx.all('jobs').filter((each) => each.crewId === crewId)) {
        const status = job.status === 'accepted' ? 'offered' : job.status
        if (job.settlement) tx.softDelete('jobs', job.id)
        else tx.patch('jobs', job.id, { status, visibility: stricter(job.visibility, visibility) })
      }
    },
  },
}
