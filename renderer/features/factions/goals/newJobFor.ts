import { stakeJob } from '@shared/goals/commands/stakes'
import type { Goal } from '@shared/goals/schema'
import type { Command } from '@shared/core/command'
import { createJob, type JobEdit } from '@shared/jobs/commands/jobs'
import { newJobDialog } from '@renderer/features/jobs/public/newJob'

/** Offers a job that helps (1) or hinders (−1) a goal, or only follows from it (0). The job and its stake are one step. */
export function newJobFor(
  { id: goalId, factionId, npcId }: Goal,
  side: -1 | 0 | 1,
): Promise<string | undefined> {
  const command: Command<JobEdit & { name: string }, string> = {
    run(tx, fields) {
      const jobId = createJob.run(tx, fields)
      if (side) stakeJob.run(tx, { goalId, jobId, change: side * tx.state.campaign.rules.jobSegments })
      return jobId
    },
  }
  return newJobDialog(
    side < 0 ? { targetId: factionId } : { clientId: factionId, clientPersonId: npcId },
    command,
  )
}
