import type { Words } from '../campaign/words'
import { rateText, signedText } from '../core/text/format'
import type { FactionKind, Stance } from './kinds'
import type { PriceRow, Quote } from './prices'
import { type FirstImpression, WORST_REPUTATION } from './reputation'
import type { Cause } from './schema'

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
