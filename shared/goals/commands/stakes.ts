import type { Command } from '../../core/command'
import type { Id } from '../../core/fields'
import { refuse } from '../../core/refusal'
import type { Transaction } from '../../core/transaction'
import { runningGoal } from './goals'
import { moveClock } from './move'

/** Sets what a job's success does to a goal. With a change of 0 it does nothing. */
export const stakeJob: Command<{ goalId: Id; jobId: Id; change: number }> = {
  run(tx, { goalId, jobId, change }) {
    const job = tx.get('jobs', jobId)
    if (job.settlement) refuse(`“${job.name}” is settled, so its terms cannot change.`)
    const { stakes } = change === 0 ? tx.get('goals', goalId) : runningGoal(tx, goalId)
    const others = stakes.filter((stake) => stake.jobId !== jobId)
    tx.patch('goals', goalId, { stakes: change === 0 ? others : [...others, { jobId, change, moved: 0 }] })
    tx.log({ kind: 'goalStaked', goalId, jobId, change })
  },
}

/** Moves the goals of each job that has just succeeded, and moves back those of one that was unsettled. */
export function followJobs(tx: Transaction): void {
  if (tx.state.jobs === tx.before.jobs) return
  for (const { id: goalId, stakes, outcome } of tx.all('goals'))
    stakes.forEach((stake, index) => {
      const { jobId, change } = stake
      const [had, has] = [tx.before, tx.state].map(({ jobs }) => jobs.get(jobId)?.status === 'succeeded')
      if (had === has) return
      // What came of a goal is history, which no job changes.
      const moved = outcome
        ? 0
        : moveClock(tx, tx.get('goals', goalId), has ? change : -stake.moved, { jobId })
      tx.update('goals', goalId, (goal) => (goal.stakes[index] = { ...stake, moved: has ? moved : 0 }))
    })
}
