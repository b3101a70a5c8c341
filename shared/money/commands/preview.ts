import type { Command } from '../../core/command'
import { LIMITS } from '../../core/limits'
import { refuse } from '../../core/refusal'
import { moneyText } from '../../core/text/format'
import type { Transaction } from '../../core/transaction'
import { decideOnTheWay } from '../../time/passing'
import type { Adjustment, Adjustments, BilledFund } from '../closingSchema'
import { closingId } from '../funds'
import { openBooks } from '../upkeep/books'
import { bareCharge, lineKey } from '../upkeep/lines'
import { dropLines, linesOf, withLine } from '../upkeep/revise'
import { type TodaysFigure, todaysFigures } from '../upkeep/today'
import { upkeep } from '../upkeep/upkeep'
import { mustBeOpen } from './checks'
import { reviseMonth } from './history'

function store(tx: Transaction, adjustments: Adjustments): void {
  decideOnTheWay(tx)
  const id = closingId(tx.month)
  if (Object.keys(adjustments).length === 0) tx.remove('upkeepChanges', id)
  else tx.put('upkeepChanges', { id, month: tx.month, adjustments })
}

/** A field that is undefined goes back to what the rules ask. */
function adjust(tx: Transaction, key: string, change: Adjustment): void {
  const { [key]: before, ...others } = tx.find('upkeepChanges', closingId(tx.month))?.adjustments ?? {}
  const { cents, mode } = { ...before, ...change }
  const adjustment = { ...(cents !== undefined && { cents }), ...(mode && { mode }) }
  store(tx, Object.keys(adjustment).length > 0 ? { ...others, [key]: adjustment } : others)
}

/** Changes, skips or forces one line of the open month's preview. */
export const adjustLine: Command<{ month: number; key: string; change: Adjustment }> = {
  run(tx, { month, key, change }) {
    mustBeOpen(tx, month)
    const line = openBooks(tx.state)
      .flatMap((books) => upkeep(books).lines)
      .find((each) => each.key === key)
    if (!line || line.kind === 'receipt' || line.outcome === 'dropped')
      refuse('That line is no longer in the upkeep.')
    const most = Math.min(line.most, LIMITS.cents)
    const money = (cents: number): string => moneyText(cents, tx.state.campaign.currency)
    if (change.cents !== undefined && (change.cents < 0 || change.cents > most))
      refuse(`Type an amount from ${money(0)} to ${money(most)}.`)
    adjust(tx, key, change.cents === line.standard ? { ...change, cents: undefined } : change)
    tx.log({ kind: 'upkeepAdjusted', crewId: line.crewId, subjectId: line.subjectId, month })
  },
}

export const resetUpkeep: Command<{ month: number }> = {
  run(tx, { month }) {
    mustBeOpen(tx, month)
    store(tx, {})
    tx.log({ kind: 'upkeepReset', month })
  },
}

function withFigure(funds: BilledFund[], { fundId, then, today }: TodaysFigure): BilledFund[] {
  const rest =
    then && lineKey(then) !== (today && lineKey(today)) ? dropLines(funds, (line) => line === then) : funds
  if (!today) return rest
  const was = linesOf(funds).find((line) => lineKey(line) === lineKey(today))
  const { billed, settled, restored, paidTo = was?.payee?.fundId ?? null } = was ?? {}
  const noted = {
    ...(billed && { billed }),
    ...(settled && { settled }),
    ...(restored && { restored }),
    ...(billed && paidTo !== (today.payee?.fundId ?? null) && { paidTo }),
  }
  return withLine(rest, { ...bareCharge(today), ...noted }, fundId)
}

/** Bills lines of a reopened month as today's records have them: those of `keys`, or all that differ. */
export const takeTodaysFigures: Command<{ month: number; keys?: readonly string[] }> = {
  run(tx, { month, keys }) {
    mustBeOpen(tx, month)
    const figures = todaysFigures(tx.state).filter(({ key }) => keys?.includes(key) ?? true)
    if (figures.length === 0) refuse('Today’s figures are the ones that this month has already.')
    reviseMonth(tx, month, (funds) => figures.reduce(withFigure, funds))
    for (const { today } of figures) if (today) adjust(tx, lineKey(today), { cents: undefined })
    tx.log({ kind: 'upkeepUpdated', month, lines: figures.length })
  },
}
