import { addendText, numberText, rateText } from '../core/text/format'
import type { JobStatus, WorkKind } from './kinds'
import { type ReactionTerm, totalOf } from './reactions'

export const JOB_STATUS_LABELS: Record<JobStatus, string> = {
  offered: 'Offered',
  accepted: 'Accepted',
  declined: 'Declined',
  succeeded: 'Succeeded',
  failed: 'Failed',
}

export const WORK_LABELS: Record<WorkKind, string> = {
  fighting: 'Fighting',
  guarding: 'Guarding',
  research: 'Research',
  entertaining: 'Entertaining',
  other: 'Other',
}

/** One for each band of the reaction table. */
export const REACTION_LABELS: readonly string[] = [
  'Very bad',
  'Bad',
  'Poor',
  'Neutral',
  'Good',
  'Very good',
  'Excellent',
]

export function rewardChangeText(change: number | null): string {
  if (change === null) return 'no deal'
  return change === 0 ? 'as offered' : `${change > 0 ? '+' : ''}${rateText(change)}`
}

/** "+ 2 reputation + 2 style", to follow the dice. */
export const addendsText = (terms: readonly ReactionTerm[]): string =>
  terms.map(({ kind, value }) => `${addendText(value)} ${kind}`).join(' ')

/** "11 + 2 reputation + 2 style = 15". */
export const reactionArithmetic = (terms: readonly ReactionTerm[]): string =>
  terms.length > 1
    ? `${terms[0]?.value} ${addendsText(terms.slice(1))} = ${numberText(totalOf(terms))}`
    : numberText(totalOf(terms))
