import type { Words } from '../../campaign/words'
import { countText, numberText, rateText } from '../../core/text/format'
import type { Bill } from '../schema'
import { CASH_HORIZON, type Outlook } from '../upkeep/forecast'
import type { LineKind, UpkeepLine } from '../upkeep/lines'

export const signedMoney = (cents: number, words: Words): string =>
  `${cents > 0 ? '+' : ''}${words.money(cents)}`

export const netArithmetic = ({ income, costs }: Outlook, words: Words): string =>
  `${words.money(income)} coming in − ${words.money(costs)} due in an average month`

export function cashText({ monthsOfCash: months, costs }: Outlook): string {
  if (costs === 0 && months === CASH_HORIZON) return 'Nothing due'
  if (months === 0) return 'Short now'
  return months < CASH_HORIZON ? countText(months, 'month') : `${CASH_HORIZON}+ months`
}

export const cashTone = ({ monthsOfCash: months }: Outlook): string =>
  months === 0 ? 'bad' : months <= 3 ? 'warn' : ''

export const cashArithmetic = ({ monthsOfCash: months }: Outlook, openMonth: number, words: Words): string =>
  months < CASH_HORIZON
    ? `If nothing changes, upkeep first falls short in ${words.month(openMonth + months)}.`
    : `If nothing changes, upkeep is paid in full through ${words.month(openMonth + months - 1)} at least.`

export function rhythmText({ every, firstMonth, lastMonth }: Bill, openMonth: number, words: Words): string {
  const from = firstMonth > openMonth ? ` from ${words.month(firstMonth)}` : ''
  const until = lastMonth === null ? '' : ` until ${words.month(lastMonth)}`
  return `${every === 1 ? 'Monthly' : `Every ${every} months`}${from}${until}`
}

const NAMES: Record<LineKind, (subject: string) => string> = {
  income: (bill) => bill,
  dividend: (investment) => `Income from ${investment}`,
  interest: (debt) => `Interest on ${debt}`,
  payment: (debt) => `Payment on ${debt}`,
  arrears: (bill) => `Arrears on ${bill}`,
  expense: (bill) => bill,
  license: (license) => `Fee for ${license}`,
  style: (style) => `${style} appearance`,
}

export const lineName = (line: UpkeepLine, words: Words): string =>
  NAMES[line.kind](words.name(line.subjectId))

/** Where a line's amount comes from. Empty for a flat one. */
export function basisText({ kind, basis, standard }: UpkeepLine, words: Words): string {
  const { cents = 0, heads, ratePpm, month, settled, bar, servantsMissing } = basis
  return [
    heads !== undefined && `${words.money(cents)} × ${countText(heads, 'head')}`,
    ratePpm !== undefined && `${rateText(ratePpm)} of ${words.money(cents)}`,
    kind === 'payment' && `${words.money(cents)} owed`,
    kind === 'style' && standard > 0 && `${words.money(cents)} × ${numberText(standard / cents)} for scale`,
    month !== undefined && `from ${words.month(month)}`,
    settled && `less ${words.money(settled)} already settled`,
    bar &&
      { noPayer: 'no crew pays for it', holderDead: 'its holder is dead', expires: 'it does not renew' }[bar],
    servantsMissing && `${countText(servantsMissing, 'servant')} short, so it counts as Ragtag`,
  ]
    .filter(Boolean)
    .join(', ')
}

const PAID: Partial<Record<LineKind, string>> = {
  income: 'Received',
  dividend: 'Received',
  interest: 'Added to debt',
  license: 'Renewed',
}

export function outcomeText({ kind, outcome, due, paid, balance, basis }: UpkeepLine, words: Words): string {
  const rest = words.money(due - paid)
  if (outcome === 'skipped') return 'Skipped'
  if (outcome === 'lapsed') return 'Lapses'
  if (outcome === 'forced') return balance < 0 ? 'Overdraws' : 'Forced'
  if (outcome === 'paid') return basis.servantsMissing ? 'Not kept up' : (PAID[kind] ?? 'Paid')
  return kind === 'payment'
    ? `Missed by ${rest}`
    : kind === 'arrears'
      ? `${rest} still owed`
      : `${rest} to arrears`
}

/** What goes wrong in one month's upkeep, in a few words. Empty when nothing does. */
export function troubleText(lines: readonly UpkeepLine[], words: Words): string {
  const troubles = lines.flatMap(({ kind, outcome, subjectId }) => {
    if (outcome === 'lapsed') return [`${words.name(subjectId)} lapses`]
    return outcome === 'short' ? [kind === 'payment' ? 'Payment missed' : 'Expenses unpaid'] : []
  })
  return [...new Set(troubles)].join(' · ')
}
