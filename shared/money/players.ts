import type { State } from '../campaign/state'
import type { Id } from '../core/fields'
import { groupBy, sum } from '../core/lists'
import type { List } from '../core/text/sheet'
import { seenCrews } from '../crews/players'
import type { Crew } from '../crews/schema'
import { forEach, type LineRules, ownedByCrew, whenOpen } from '../players/rules'
import type { View } from '../players/view'
import { balanceOf, fundHolder, fundOf, pageId } from './funds'
import type { EntryOriginKind } from './kinds'
import type { Entry, LedgerPage } from './ledgerSchema'
import { type ListedOutlook, listOutlooks } from './playerOutlook'
import { entryText } from './text/entries'
import { debtList, investmentList } from './text/lists'

export const billRule = ownedByCrew('a recurring item', 'ledger')
export const investmentRule = ownedByCrew('an investment', 'ledger')
export const debtRule = ownedByCrew('a debt', 'ledger')

export interface CrewFund {
  key: string
  holder: string
  cents: number
}

export function crewFund({ state, key, title }: View, crew: Crew): CrewFund | null {
  if (!crew.keepsBooks) return null
  const { id } = fundHolder(state, crew)
  return { key: key(id), holder: title(id), cents: balanceOf(state, crew) }
}

export interface ListedEntry {
  text: string
  category: string
  cents: number
}

/** In these the party is only who was dealt with. In the others it is who the money was for. */
const DEALINGS: readonly EntryOriginKind[] = ['purchase', 'sale', 'fare', 'jobPay', 'jobAdvance', 'borrowed']

function isTold({ isOpen, isSeen }: Omit<View, 'state'>, { origin, crewId }: Entry): boolean {
  if (crewId && !isOpen(crewId)) return false
  if (!origin) return true
  const { kind, subjectId, partyId } = origin
  if (subjectId && !isSeen(subjectId)) return false
  if (!partyId || DEALINGS.includes(kind)) return true
  return (kind === 'transfer' || kind === 'share' ? isSeen : isOpen)(partyId)
}

function listEntry(view: Omit<View, 'state'>, entry: Entry): ListedEntry {
  const { origin } = entry
  const namesParty = view.isSeen(origin?.partyId) && (!origin?.subjectId || view.isOpen(origin.subjectId))
  const told = origin && {
    ...origin,
    partyId: namesParty ? origin.partyId : undefined,
    payeeId: view.isSeen(origin.payeeId) ? origin.payeeId : undefined,
  }
  return {
    text: entryText({ ...entry, origin: told, note: view.note(entry) }, view.words),
    category: view.text(entry.category),
    cents: entry.cents,
  }
}

/** What one game session did to a fund in one month. */
interface SessionTotal {
  session: number
  cents: number
  /** Its highest and lowest entries, of those that the players are told. */
  largest: ListedEntry[]
}

function sessionTotals(entries: Entry[], told: ReadonlyMap<Entry, ListedEntry>): SessionTotal[] {
  return [...groupBy(entries, ({ session }) => session)]
    .flatMap(([session, own]) => {
      const sorted = own.flatMap((entry) => told.get(entry) ?? []).sort((a, b) => a.cents - b.cents)
      const largest = sorted.filter((_, at) => at === 0 || at === sorted.length - 1)
      const cents = sum(own, (entry) => entry.cents)
      return session === undefined || (cents === 0 && largest.length === 0) ? [] : { session, cents, largest }
    })
    .sort((a, b) => a.session - b.session)
}

/** All that secrets brought in is one line, and all that they cost another, so the month adds up and tells no more. */
function listEntries(
  view: Omit<View, 'state'>,
  { entries }: LedgerPage,
): Pick<ListedMonth, 'entries' | 'sessions'> {
  const told = new Map(
    entries.filter((entry) => isTold(view, entry)).map((entry) => [entry, listEntry(view, entry)]),
  )
  const untold = entries.filter((entry) => !told.has(entry))
  const others = [
    { text: 'Other income', category: '', cents: sum(untold, ({ cents }) => Math.max(cents, 0)) },
    { text: 'Other spending', category: '', cents: sum(untold, ({ cents }) => Math.min(cents, 0)) },
  ]
  return {
    entries: [...told.values(), ...others.filter(({ cents }) => cents !== 0)],
    sessions: sessionTotals(entries, told),
  }
}

export interface ListedMonth {
  month: number
  income: number
  expense: number
  /** Both are empty if the month's page was not loaded. */
  entries: ListedEntry[]
  sessions: SessionTotal[]
}

export interface ListedFund {
  /** The same as its crew's. */
  key: string
  name: string
  cents: number
  /** Oldest first. */
  months: ListedMonth[]
  investments: List
  debts: List
  /** For the party's main funds alone, since forecasts are slow. */
  outlook: ListedOutlook | null
}

const listMonths = (view: View, fundId: Id): ListedMonth[] =>
  fundOf(view.state, fundId)
    .months.filter(({ income, expense }) => income > 0 || expense > 0)
    .map(({ month, income, expense }) => {
      const page = view.state.ledger.get(pageId(fundId, month))
      return {
        month,
        income,
        expense,
        ...(page ? view.page(page, (each) => listEntries(each, page)) : { entries: [], sessions: [] }),
      }
    })

export const hasLedger = (state: State, crew: Crew): boolean =>
  (crew.ownFund && crew.keepsBooks) || state.funds.has(crew.id)

export function listFunds(view: View): ListedFund[] {
  const open = seenCrews(view).filter(({ id }) => view.isOpen(id))
  const holders = open.filter((crew) => view.wants(crew.id) && hasLedger(view.state, crew))
  const outlooks = view.wantsForecasts
    ? view.part('outlooks', { label: 'Upkeep', address: '/upkeep' }, listOutlooks)
    : undefined
  const byFund = groupBy(open, (crew) => fundHolder(view.state, crew).id)
  return holders.map(({ id }) => {
    const place = { label: `Ledger of ${view.title(id)}`, address: `/ledger/${id}` }
    const crews = byFund.get(id) ?? []
    return {
      key: view.key(id),
      name: view.title(id),
      cents: fundOf(view.state, id).balance,
      months: view.part(`ledger ${id}`, place, (inner) => listMonths(inner, id)),
      outlook: outlooks?.get(view.key(id)) ?? null,
      ...view.part(`holdings ${id} ${crews.map((crew) => crew.id).join()}`, place, (inner) => ({
        investments: investmentList(inner, crews),
        debts: debtList(inner, crews),
      })),
    }
  })
}

export const moneyLines: LineRules = {
  // The journal's copy of a note would outlast the GM's unsharing it, so players read it in the ledger alone.
  entryPosted: (event, view) => view.isOpen(event.crewId) && { ...event, note: '' },
  moneyTransferred: (event, view) => [event.fromId, event.toId].some(view.isOpen) && event,
  ...forEach(
    ['entryCorrected', 'entryDeleted'],
    <Event extends { crewId: Id; aboutIds?: Id[] }>(event: Event, view: Omit<View, 'state'>) =>
      [event.crewId, ...(event.aboutIds ?? [])].every(view.isOpen) && event,
  ),
  ...forEach(
    [
      'sharesPaid',
      'billAdded',
      'billDeleted',
      'arrearsPaid',
      'arrearsForgiven',
      'moneyInvested',
      'moneyWithdrawn',
      'investmentDeleted',
      'moneyBorrowed',
      'debtRepaid',
      'debtRefunded',
      'missedExcused',
      'debtDeleted',
      'debtCleared',
      'paymentMissed',
      'expenseUnpaid',
      'styleUnpaid',
      'lookExpired',
    ],
    whenOpen('crewId'),
  ),
  liabilityReleased: whenOpen('debtId'),
  licenseUnrenewed: whenOpen('licenseId'),
  monthsClosed: (event) => event,
}
