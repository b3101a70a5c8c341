import type { Cascade } from '../core/cascade'
import { crewVisibility } from '../crews/family'
import { stricter } from '../players/kinds'
import { deadlinesDue, missDeadlines } from './deadlines'

export const jobCascade: Cascade = {
  due: deadlinesDue,
  daysPassed: missDeadlines,

  deleting: {
    /** A partner takes over the lead. With none, a job that the crew had not settled goes back on offer. */
    crews(tx, crewId) {
      const visibility = crewVisibility(tx.state, tx.get('crews', crewId))
      for (const job of tx.all('jobs').filter((each) => each.crewId === crewId)) {
        const [heirId = null, ...partnerIds] = job.partnerIds
        const status = job.status === 'accepted' && !heirId ? 'offered' : job.status
        if (job.settlement && !heirId) tx.softDelete('jobs', job.id)
        else
          tx.patch('jobs', job.id, {
            crewId: heirId,
            partnerIds,
            status,
            visibility: stricter(job.visibility, visibility),
          })
      }
    },
  },
}
