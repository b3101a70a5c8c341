import type { Id } from '../../core/fields'
import { refuse } from '../../core/refusal'
import { numberText } from '../../core/text/format'
import type { Transaction } from '../../core/transaction'
import type { Technique, XpEntry } from '../schema'
import { experienceOf, unspentXp } from '../xp'

/** Adds to a crew's XP log, which can never be overspent. */
export function logXp(
  tx: Transaction,
  crewId: Id,
  entry: Pick<XpEntry, 'points' | 'kind'> & Partial<XpEntry>,
): void {
  const { name } = tx.get('crews', crewId)
  const experience = experienceOf(tx.state, crewId)
  const unspent = unspentXp(experience)
  if (unspent + entry.points < 0)
    refuse(`That costs ${numberText(-entry.points)} XP, and ${name} has ${numberText(unspent)}.`)
  const line = { month: tx.today.month, subjectId: null, boost: null, note: '', shared: false, ...entry }
  tx.put('experience', { ...experience, log: [...experience.log, line] })
}

/** Leaves a technique's name for the XP log and the journal. */
export function keepTechniqueName(tx: Transaction, crewId: Id, { id, name }: Technique): void {
  tx.put('tombstones', { id, name, hidden: tx.get('crews', crewId).visibility !== 'open' })
}
