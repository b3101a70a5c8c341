import type { Command } from '../../core/command'
import { byAge } from '../../core/lists'
import { refuse } from '../../core/refusal'
import type { Transaction } from '../../core/transaction'
import { monthText } from '../../time/text'
import type { Charge, Closing, Reopening } from '../closingSchema'
import { closingId } from '../funds'
import { addedToDebt, arrearOf, isDebtLine } from '../upkeep/effects'
import { stands, unpaidOf } from '../upkeep/lines'
import { addArrears, owedOn } from './arrears'
import { entriesOf, monthKeys, writeEntries } from './post'

// Each step takes back the closing's own part, and leaves alone what the GM has changed or deleted since.
// It notes on the line what closing must know to put back exactly that.

type Billed = NonNullable<Charge['billed']>
type Noted = Pick<Charge, 'settled' | 'restored'>

const settledSince = (settled: number): Noted => (settled === 0 ? {} : { settled })

function takeBackFromDebt(tx: Transaction, { kind, subjectId }: Charge, { paid, missed = 0 }: Billed): Noted {
  const debt = tx.find('debts', subjectId)
  if (!debt) return {}
  tx.put('debts', {
    ...debt,
    balance: debt.balance - addedToDebt(kind, paid),
    missed: Math.max(0, debt.missed - missed),
  })
  return settledSince(Math.max(0, missed - debt.missed))
}

function takeBackRenewal(
  tx: Transaction,
  { subjectId, basis }: Charge,
  { outcome }: Billed,
  month: number,
): Noted {
  const license = tx.find('licenses', subjectId)
  const { dueMonth = month, termMonths = 1 } = basis
  const lapsed = outcome === 'lapsed'
  if (license?.dueMonth !== (stands(outcome) ? month + termMonths : dueMonth) || (lapsed && !license.lapsed))
    return {}
  tx.put('licenses', { ...license, dueMonth, lapsed: license.lapsed && !lapsed })
  return { restored: true }
}

function takeBackLapse(tx: Transaction, { crewId, subjectId }: Charge): Noted {
  const crew = tx.find('crews', crewId)
  if (crew?.styleId !== subjectId || !crew.styleLapsed) return {}
  tx.patch('crews', crewId, { styleLapsed: false })
  return { restored: true }
}

function takeBack(tx: Transaction, line: Charge, month: number): Noted {
  const { kind, billed } = line
  if (!billed) return {}
  if (isDebtLine(line)) return takeBackFromDebt(tx, line, billed)
  if (kind === 'license') return takeBackRenewal(tx, line, billed, month)
  if (kind === 'style' && billed.outcome === 'lapsed') return takeBackLapse(tx, line)
  if (kind === 'arrears') addArrears(tx, arrearOf(line, month, billed.paid, tx.state.crews))
  if (kind !== 'expense') return {}
  const owed = owedOn(tx, line.subjectId, month)
  addArrears(tx, arrearOf(line, month, -owed, tx.state.crews))
  return settledSince(unpaidOf(billed) - owed)
}

function takeOutEntries(tx: Transaction, { id, month }: Closing): Reopening['pages'] {
  return byAge(tx.all('funds')).flatMap(({ id: fundId }) => {
    const all = entriesOf(tx, fundId, month)
    const entries = all.flatMap(({ closingId, ...entry }) => (closingId === id ? entry : []))
    if (entries.length === 0) return []
    writeEntries(
      tx,
      fundId,
      month,
      all.filter((entry) => entry.closingId !== id),
    )
    return { fundId, entries }
  })
}

/** Returns the looks that were worn already. */
function restoreLooks(tx: Transaction, { looksEnded }: Closing): Reopening['looksKept'] {
  const worn = byAge(tx.all('crews')).flatMap(({ id: crewId, temporaryStyleId: styleId }) =>
    styleId === null ? [] : { crewId, styleId },
  )
  for (const { crewId, styleId } of looksEnded.toReversed()) {
    const listed = tx.state.campaign.rules.styles.some(({ id }) => id === styleId)
    if (listed && tx.find('crews', crewId)?.temporaryStyleId === null)
      tx.patch('crews', crewId, { temporaryStyleId: styleId })
  }
  return worn
}

/** `month` is the one that the GM means to reopen, so that a second click cannot reopen another. */
export const reopenMonth: Command<{ month: number }> = {
  loads: (state, { month }) => [['closings', closingId(month)], ...monthKeys(state, month)],
  run(tx, { month }) {
    if (month !== tx.month - 1) refuse('Only the last closed month can be reopened.')
    const closing =
      tx.find('closings', closingId(month)) ??
      refuse(`${monthText(tx.state.campaign.calendar, month)} had no upkeep, so there is nothing to reopen.`)
    const { id, adjustments, looksEnded } = closing
    tx.log({ kind: 'monthReopened', month })
    const funds = closing.funds.map((fund) => ({
      ...fund,
      lines: fund.lines.map((line) => ({ ...line, ...takeBack(tx, line, month) })),
    }))
    const [pages, looksKept] = [takeOutEntries(tx, closing), restoreLooks(tx, closing)]
    tx.put('reopenings', { id, month, funds, pages, looksEnded, looksKept })
    if (Object.keys(adjustments).length > 0) tx.put('upkeepChanges', { id, month, adjustments })
    tx.remove('closings', id)
    tx.updateCampaign((campaign) => campaign.month--)
  },
}
