import type { Cause } from '../model/faction'
import type { FactionKind, JobStatus, Stance } from '../model/kinds'
import type { License } from '../model/license'
import type { Appearance } from '../rules/appearance'
import type { PriceRow, Quote } from '../rules/prices'
import { type FirstImpression, WORST_REPUTATION } from '../rules/reputation'
import { countText, rateText, signedText } from './format'
import type { Words } from './words'

export const FACTION_KIND_LABELS: Record<FactionKind, string> = {
  academic: 'Academic',
  aristocracy: 'Aristocracy',
  authority: 'Authority',
  civilian: 'Civilian',
  corporation: 'Corporation',
  criminal: 'Criminal',
  cult: 'Cult',
  labor: 'Labor',
  religion: 'Religion',
  other: 'Other',
}

export const STANCE_LABELS: Record<Stance, string> = { ally: 'Ally', rival: 'Rival' }

export const JOB_STATUS_LABELS: Record<JobStatus, string> = {
  offered: 'Offered',
  accepted: 'Accepted',
  declined: 'Declined',
  succeeded: 'Succeeded',
  failed: 'Failed',
}

const REGARD = 'Hunted Hated Hostile Disliked Wary Neutral Known Liked Trusted Honored Revered'.split(' ')

/** "Trusted", or "Not met". */
export const regardText = (value: number | null): string =>
  (value === null ? undefined : REGARD[value - WORST_REPUTATION]) ?? 'Not met'

/** "+3 Trusted", or "Not met". */
export const reputationText = (value: number | null): string =>
  value === null ? regardText(value) : `${signedText(value)} ${regardText(value)}`

export function priceText({ markup, gifts }: PriceRow): string {
  if (markup === null) return 'Locked out'
  const price = markup === 0 ? 'List price' : `${rateText(Math.abs(markup))} ${markup > 0 ? 'markup' : 'off'}`
  return gifts ? `${price}, and gifts` : price
}

/** "$100.00 list − $10.00 discount". */
export const quoteText = ({ listCents, markupCents }: Quote, { money }: Words): string =>
  `${money(listCents)} list ${markupCents < 0 ? `− ${money(-markupCents)} discount` : `+ ${money(markupCents)} markup`}`

export function feeText({ feeCents, termMonths }: License, { money }: Words): string {
  if (feeCents === 0) return 'Free'
  return `${money(feeCents)} ${termMonths === null ? 'once' : `/ ${countText(termMonths, 'month')}`}`
}

export function causeText({ kind, subjectId }: Cause, words: Words): string {
  const subject = words.name(subjectId)
  return {
    appearance: `for looking ${subject}`,
    job: `over the job “${subject}”`,
    ally: `as an ally of ${subject}`,
    rival: `as a rival of ${subject}`,
  }[kind]
}

export function impressionText({ value, style, needsFollower }: FirstImpression): string {
  const start = `Looking ${style.name}, the crew starts at ${signedText(value)}`
  return needsFollower ? `${start}, since no member follows this religion.` : `${start}.`
}

/** Why a crew looks as it does. */
export function appearanceText({ why, chosen, servantsMissing }: Appearance): string {
  return {
    own: 'Its own style, billed as each month closes.',
    default: 'No effort and no cost.',
    inherited: 'Its parent’s style, at no cost.',
    temporary: 'A temporary look, until the month closes.',
    lapsed: `${chosen?.name} went unpaid and has lapsed.`,
    servantsMissing: `${chosen?.name} needs ${countText(servantsMissing, 'more servant')}, and is not billed until then.`,
  }[why]
}
