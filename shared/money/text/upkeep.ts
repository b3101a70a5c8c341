import type { Words } from '../../campaign/words'
import { countText, numberText, rateText } from '../../core/text/format'
import type { Charge } from '../closingSchema'
import type { LineKind, RenewalBar } from '../kinds'
import type { Bill } from '../schema'
import { takesEffect } from '../upkeep/effects'
import { CASH_HORIZON, type Outlook } from '../upkeep/forecast'
import { NOTHING, stillUnpaid, type UpkeepLine } from '../upkeep/lines'

export const signedMoney = (cents: number, words: Words): string =>
  `${cents > 0 ? '+' : ''}${words.money(cents)}`

export const netArithmetic = ({ income, costs }: Outlook, words: Words): string =>
  `${words.money(income)} coming in − ${words.money(costs)} due in an average month`

export function cashText({ monthsOfCash: months, costs, overdrawn }: Outlook): string {
  if (overdrawn) return 'Overdrawn'
  if (costs === 0 && months === CASH_HORIZON) return 'Nothing due'
  if (months === 0) return 'Short now'
  return months < CASH_HORIZON ? countText(months, 'month') : `${CASH_HORIZON}+ months`
}

export const cashTone = ({ monthsOfCash: months, overdrawn }: Outlook): string =>
  overdrawn || months === 0 ? 'bad' : months <= 3 ? 'warn' : ''

export function cashArithmetic(
  { monthsOfCash: months, overdrawn }: Outlook,
  openMonth: number,
  words: Words,
): string {
  if (overdrawn) return 'The fund is below zero. Upkeep pays nothing until that is made good.'
  return months < CASH_HORIZON
    ? `If nothing changes, upkeep first falls short in ${words.month(openMonth + months)}.`
    : `If nothing changes, upkeep is paid in full through ${words.month(openMonth + months - 1)} at least.`
}

export function rhythmText({ every, firstMonth, lastMonth }: Bill, openMonth: number, words: Words): string {
  const from = firstMonth > openMonth ? ` from ${words.month(firstMonth)}` : ''
  const until = lastMonth === null ? '' : ` until ${words.month(lastMonth)}`
  return `${every === 1 ? 'Monthly' : `Every ${every} months`}${from}${until}`
}

const NAMES: Record<LineKind, (subject: string) => string> = {
  receipt: (bill) => bill,
  income: (bill) => bill,
  dividend: (investment) => `Income from ${investment}`,
  interest: (debt) => `Interest on ${debt}`,
  payment: (debt) => `Payment on ${debt}`,
  arrears: (bill) => `Arrears on ${bill}`,
  expense: (bill) => bill,
  license: (license) => `Fee for ${license}`,
  style: (style) => `${style} appearance`,
}

export const lineName = (line: Charge, words: Words): string => NAMES[line.kind](words.name(line.subjectId))

const BARS: Record<RenewalBar, string> = {
  noPayer: 'no crew pays for it',
  holderDead: 'its holder is dead',
  expires: 'it does not renew',
  unrecorded: 'as when the month first closed',
}

/** Where a line's amount comes from. Empty for a flat one. */
export function basisText({ kind, basis, standard, settled = 0, payee }: Charge, words: Words): string {
  const { cents = 0, heads, ratePpm, month, bar, servantsMissing } = basis
  const isScaled = kind === 'style' && standard > 0 && cents > 0
  return [
    kind !== 'style' && heads !== undefined && `${words.money(cents)} × ${countText(heads, 'head')}`,
    ratePpm !== undefined && `${rateText(ratePpm)} of ${words.money(cents)}`,
    kind === 'payment' && `${words.money(cents)} owed`,
    isScaled && `${words.money(cents)} × ${numberText(standard / cents)} for scale`,
    month !== undefined && `${kind === 'receipt' ? 'arrears ' : ''}from ${words.month(month)}`,
    payee && kind !== 'receipt' && `to ${words.name(payee.crewId)}`,
    settled > 0 && `${words.money(settled)} settled since`,
    bar && BARS[bar],
    servantsMissing && `${countText(servantsMissing, 'servant')} short, so it counts as Ragtag`,
  ]
    .filter(Boolean)
    .join(', ')
}

const PAID: Partial<Record<LineKind, string>> = {
  receipt: 'Received',
  income: 'Received',
  dividend: 'Received',
  interest: 'Added to debt',
  license: 'Renewed',
}

export function outcomeText(line: UpkeepLine, words: Words): string {
  const { kind, outcome, due, paid, balance, basis } = line
  const rest = words.money(kind === 'expense' ? stillUnpaid(line) : due - paid)
  if (outcome === 'dropped') return 'No longer due'
  if (outcome === 'skipped') return 'Skipped'
  if (outcome === 'lapsed') return takesEffect(line) ? 'Lapses' : 'Lapsed, since restored'
  if (outcome === 'forced') return balance < 0 ? 'Overdraws' : 'Forced'
  if (outcome === 'paid') return basis.servantsMissing ? 'Not kept up' : (PAID[kind] ?? 'Paid')
  return kind === 'payment'
    ? `Missed by ${rest}`
    : kind === 'arrears'
      ? `${rest} still owed`
      : `${rest} to arrears`
}

/** What came of a line, in a few words. */
export function resultText(
  { outcome, due, paid }: Pick<UpkeepLine, 'outcome' | 'due' | 'paid'>,
  words: Words,
): string {
  if (outcome === 'dropped') return 'not billed'
  if (outcome === 'skipped' || outcome === 'lapsed') return outcome
  return outcome === 'short' ? `${words.money(paid)} of ${words.money(due)}` : words.money(paid)
}

/** What came of a line of a reopened month when that was last closed. */
export const billedText = ({ billed }: Charge, words: Words): string => resultText(billed ?? NOTHING, words)

export function chargeText(charge: Charge | null, words: Words): string {
  if (!charge) return 'not billed'
  const amount = words.money(charge.basis.paymentCents ?? charge.standard)
  return charge.payee ? `${amount} to ${words.name(charge.payee.crewId)}` : amount
}

/** What goes wrong in one month's upkeep, in a few words. Empty when nothing does. */
export function troubleText(lines: readonly UpkeepLine[], words: Words): string {
  const troubles = lines.flatMap(({ kind, outcome, subjectId }) => {
    if (outcome === 'lapsed') return [`${words.name(subjectId)} lapses`]
    return outcome === 'short' ? [kind === 'payment' ? 'Payment missed' : 'Expenses unpaid'] : []
  })
  return [...new Set(troubles)].join(' · ')
}
