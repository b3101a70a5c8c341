import type { Cascade } from '../core/cascade'
import { deadlinesDue, missDeadlines } from './deadlines'

export const jobCascade: Cascade = {
  due: deadlinesDue,
  daysPassed: missDeadlines,

  /** What a job has paid is what the ledger says. */
  entryCorrected(tx, { kind, subjectId = '' }, added) {
    if (!tx.find('jobs', subjectId)) return
    tx.update('jobs', subjectId, (job) => {
      const { settlement } = job
      if (kind === 'jobAdvance') job.advanceCents = Math.max(0, job.advanceCents + added)
      if (kind === 'jobPay' && settlement) settlement.payCents = Math.max(0, settlement.payCents + added)
      if (kind === 'share' && settlement) settlement.sharedCents = Math.max(0, settlement.sharedCents - added)
    })
  },

  deleting: {
    /** A partner takes over the lead. With none, a job that the crew had not settled goes back on offer. */
    crews(tx, crewId) {
      for (const job of tx.all('jobs').filter((each) => each.crewId === crewId)) {
        const [heirId = null, ...partnerIds] = job.partnerIds
        const status = job.status === 'accepted' && !heirId ? 'offered' : job.status
        if (job.settlement && !heirId) tx.softDelete('jobs', job.id)
        else tx.patch('jobs', job.id, { crewId: heirId, partnerIds, status })
      }
    },
  },
}
