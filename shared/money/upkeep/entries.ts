import type { Id } from '../../core/fields'
import type { Charge } from '../closingSchema'
import type { EntryOriginKind, LineKind } from '../kinds'
import type { Entry, Origin } from '../ledgerSchema'

/** Interest makes no entry. A category of null is the bill's own. */
const POSTED_AS: Record<Exclude<LineKind, 'interest'>, [EntryOriginKind, category: string | null]> = {
  receipt: ['received', null],
  income: ['bill', null],
  dividend: ['investmentIncome', 'Investment income'],
  payment: ['debtPayment', 'Debt'],
  arrears: ['arrears', null],
  expense: ['bill', null],
  license: ['licenseFee', 'Licenses'],
  style: ['appearance', 'Appearance'],
}

/** How a line stands in the ledger of a fund. */
export function postingOf(line: Charge, fundId: Id): Pick<Entry, 'origin' | 'category' | 'crewId'> | null {
  const { kind, crewId, subjectId, holderId, payee, basis } = line
  if (kind === 'interest') return null
  const [originKind, category] = POSTED_AS[kind]
  const namesCrew = kind === 'receipt' || (crewId !== fundId && (originKind === 'bill' || kind === 'style'))
  const partyId = namesCrew ? crewId : holderId
  const origin = {
    kind: originKind,
    subjectId,
    ...(partyId && { partyId }),
    ...(basis.month !== undefined && { month: basis.month }),
    ...(payee && kind !== 'receipt' && { payeeId: payee.crewId }),
  }
  const forSubCrew = kind === 'receipt' && payee && payee.crewId !== fundId && { crewId: payee.crewId }
  return { origin, category: category ?? line.category ?? '', ...forSubCrew }
}

/** The same for an upkeep entry and for the line that posted it. Only a style can be billed twice to one fund. */
export const postingKey = (origin: Origin | undefined): string =>
  [origin?.kind, origin?.subjectId, origin?.month, origin?.kind === 'appearance' && origin.partyId].join('/')
