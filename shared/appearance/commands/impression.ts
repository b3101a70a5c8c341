import type { Command } from '../../core/command'
import type { Id } from '../../core/fields'
import { refuse } from '../../core/refusal'
import type { Roll } from '../../core/rollSchema'
import { judge, THREE_DICE, type Verdict } from '../../core/successRoll'
import { canTakePart } from '../../crews/member'
import { hasMember } from '../../crews/roster'
import { isOpen } from '../../jobs/jobs'
import { appearanceOf } from '../appearance'
import type { Purpose } from '../impression'

export interface ImpressionRoll {
  crewId: Id
  personId: Id
  purpose: Purpose
  /** The skill with every modifier. */
  target: number
  jobId?: Id | null
  typed?: readonly number[]
  note?: string
  shared?: boolean
}

export type ImpressionResult = Verdict & { roll: Roll; target: number }

/** Records the roll and changes no score: what it earns is the GM's call. */
export const rollImpression: Command<ImpressionRoll, ImpressionResult> = {
  run(tx, { crewId, personId, purpose, target, jobId = null, typed, note = '', shared = false }) {
    const crew = tx.get('crews', crewId)
    const person = tx.get('people', personId)
    if (!hasMember(crew, personId) || !canTakePart(person))
      refuse(`${person.name} cannot speak for ${crew.name} now.`)

    const roll = tx.roll(THREE_DICE, typed)[0] as Roll
    const rolled = { target: target + 0, total: roll.total }
    if (jobId !== null) {
      const job = tx.patch('jobs', jobId, { pitch: rolled })
      if (job.crewId !== crewId || !isOpen(job)) refuse(`“${job.name}” is not open to ${crew.name}.`)
    }
    // A crew short of servants is still trying for the style that it chose.
    const { chosen, worn, why } = appearanceOf(tx.state, crew)
    const styleId = (why === 'temporary' ? worn : (chosen ?? worn)).id
    tx.log({ kind: 'impressionRolled', crewId, personId, purpose, styleId, jobId, ...rolled, note, shared })
    return { ...judge(target, roll.total), roll, target }
  },
}
