import { type Sentences, withNote } from '../core/text/sentences'
import { successRollText } from '../core/text/successRoll'
import { wordedLinks } from '../notes/targets'
import type { goalEvents } from './events'
import { progressText, stakeText } from './text'

export const goalSentences: Sentences<typeof goalEvents> = {
  goalCreated: ({ goalId }, { name }) => `Added the goal “${name(goalId)}”.`,
  goalChanged: ({ goalId }, { name }) => `Edited the goal “${name(goalId)}”.`,
  goalDeleted: ({ goalId }, { name }) => `Deleted the goal “${name(goalId)}”.`,
  goalMoved({ goalId, from, to, segments, jobId, turn }, { name, month }) {
    const verb = to === from ? 'stayed at' : to > from ? 'advanced to' : 'fell back to'
    const moved = `“${name(goalId)}” ${verb} ${progressText({ filled: to, segments })}`
    if (!turn) return jobId ? `${moved}, over the job “${name(jobId)}”.` : `${moved}.`
    const why = turn.overruled ? ', as the GM ruled' : turn.check ? `: ${successRollText(turn.check)}` : ''
    return `${moved} as ${month(turn.month)} ended${why}.`
  },
  goalFilled: ({ goalId }, { name }) => `The clock of “${name(goalId)}” is full.`,
  goalResolved: ({ goalId, note }, { name }) =>
    withNote(`“${name(goalId)}” came to pass.`, wordedLinks(note, { name })),
  goalRestarted: ({ goalId }, { name }) => `The clock of “${name(goalId)}” starts again.`,
  goalTurnChanged: ({ goalId }, { name }) => `Changed the coming faction turn for “${name(goalId)}”.`,
  goalStaked: ({ goalId, jobId, change }, { name }) =>
    change === 0
      ? `The job “${name(jobId)}” no longer bears on “${name(goalId)}”.`
      : `Success at “${name(jobId)}” now ${stakeText(change)} of “${name(goalId)}”.`,
}
