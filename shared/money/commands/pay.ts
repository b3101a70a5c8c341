import type { Id } from '../../core/fields'
import { negate } from '../../core/money'
import { refuse } from '../../core/refusal'
import { moneyText } from '../../core/text/format'
import type { Transaction } from '../../core/transaction'
import { cashOf, fundHolder } from '../funds'
import type { Origin } from '../ledgerSchema'
import { post } from './post'

interface Payment {
  cents: number
  category: string
  origin: Origin
  overdraw?: boolean
  /** The open month, unless given. */
  month?: number
}

/** Pays from a crew's fund at once, which is overdrawn only if the GM says so. */
export function pay(
  tx: Transaction,
  crewId: Id,
  { cents, category, origin, overdraw, month }: Payment,
): void {
  if (cents === 0) return
  const crew = tx.get('crews', crewId)
  const balance = cashOf(tx.state, crew, month)
  if (cents > balance && !overdraw) {
    const [cost, held] = [cents, balance].map((each) => moneyText(each, tx.state.campaign.currency))
    refuse(`That costs ${cost}, and the fund of ${fundHolder(tx.state, crew).name} holds ${held}.`)
  }
  post(tx, crewId, [{ cents: negate(cents), category, origin }], month)
}
