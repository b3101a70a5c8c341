import type { State } from '../campaign/state'
import type { Id } from '../core/fields'
import { byAge, groupBy, sum } from '../core/lists'
import { hasMember } from '../crews/roster'
import type { Crew } from '../crews/schema'
import { illegalGear } from '../gear/licenses'
import { isOverdue } from '../jobs/deadlines'
import { missedOf } from '../money/debts'
import type { Books } from '../money/upkeep/books'
import { lapsesNow } from '../money/upkeep/effects'
import { forecast } from '../money/upkeep/forecast'
import { stillUnpaid, type UpkeepLine } from '../money/upkeep/lines'
import { harmTo } from './harm'

/** How many months ahead a lapse or a shortfall is announced. */
const NOTICE_MONTHS = 3

/** Most pressing first. */
const KINDS = [
  'missedPayment',
  'overdrawn',
  'arrears',
  'jobOverdue',
  'illegalGear',
  'brokenUp',
  'fleeing',
  'wounded',
  'membersDown',
  'shortfall',
  'licenseLapsing',
  'styleLapsing',
  'servantsMissing',
  'licenseLapsed',
  'styleLapsed',
  'membersHurt',
  'stressed',
  'tired',
  'overpaid',
] as const
export type AlertKind = (typeof KINDS)[number]

/** Something that needs the GM. */
export interface Alert {
  kind: AlertKind
  crewId: Id
  /** The debt, licenses, style, gear or job. */
  subjectIds: Id[]
  /** Cents, heads or HP, by its kind. */
  amount: number
  month?: number
}

function* ledgerAlerts(books: Books): Generator<Alert> {
  if (books.balance < 0)
    yield { kind: 'overdrawn', crewId: books.fundId, subjectIds: [], amount: -books.balance }
  for (const debt of books.debts)
    if (missedOf(debt) > 0)
      yield { kind: 'missedPayment', crewId: debt.crewId, subjectIds: [debt.id], amount: missedOf(debt) }
  if (books.circle.reopenings.length === 0)
    for (const { id, crewId, balance } of books.debts)
      if (balance < 0) yield { kind: 'overpaid', crewId, subjectIds: [id], amount: -balance }
  for (const [crewId, arrears] of groupBy(books.arrears, (each) => each.crewId)) {
    const subjectIds = [...new Set(arrears.map((each) => each.billId))]
    yield { kind: 'arrears', crewId, subjectIds, amount: sum(arrears, (each) => each.cents) }
  }
  for (const { crewId, styleId, servantsMissing: amount } of books.styles)
    if (amount > 0) yield { kind: 'servantsMissing', crewId, subjectIds: [styleId], amount }
}

function* upkeepAlerts(books: Books): Generator<Alert> {
  const unpaid = (line: UpkeepLine): number =>
    line.outcome === 'short' && line.kind !== 'arrears' ? stillUnpaid(line) : 0
  let short = false
  for (const {
    lines,
    books: { month },
  } of forecast(books, NOTICE_MONTHS)) {
    const amount = sum(lines, unpaid)
    if (amount > 0 && !short) yield { kind: 'shortfall', crewId: books.fundId, subjectIds: [], amount, month }
    short ||= amount > 0
    for (const { kind, crewId, subjectId, due } of lines.filter(lapsesNow))
      yield {
        kind: kind === 'style' ? 'styleLapsing' : 'licenseLapsing',
        crewId,
        subjectIds: [subjectId],
        amount: due,
        month,
      }
  }
}

function* crewAlerts(state: State, crews: readonly Crew[]): Generator<Alert> {
  const illegal = illegalGear(state)
  const lapsed = groupBy(
    byAge(
      [...state.licenses.values()].filter(
        (each) => each.lapsed && state.people.get(each.holderId)?.state !== 'dead',
      ),
    ),
    (each) => each.payerId ?? crews.find((crew) => hasMember(crew, each.holderId))?.id,
  )
  for (const crew of crews) {
    const about = (kind: AlertKind, subjects: readonly { id: Id }[], amount: number = 0): Alert => ({
      kind,
      crewId: crew.id,
      subjectIds: subjects.map(({ id }) => id),
      amount,
    })
    const [gear, licenses] = [illegal.get(crew.id), lapsed.get(crew.id)]
    if (gear) yield about('illegalGear', gear)
    if (licenses) yield about('licenseLapsed', licenses)
    if (crew.styleLapsed && crew.styleId) yield about('styleLapsed', [{ id: crew.styleId }])
    const harm = crew.keepsBooks && harmTo(state, crew)
    if (harm) yield about(harm.kind, [], harm.amount)
  }
}

function* jobAlerts(state: State): Generator<Alert> {
  for (const job of byAge(state.jobs.values()))
    if (job.crewId && job.status === 'accepted' && isOverdue(state, job))
      yield { kind: 'jobOverdue', crewId: job.crewId, subjectIds: [job.id], amount: 0 }
}

/** `crews` are the active ones, and `funds` their books. */
export function alertsOf(state: State, crews: readonly Crew[], funds: readonly Books[]): Alert[] {
  const alerts = [
    ...funds.flatMap((books) => [...ledgerAlerts(books), ...upkeepAlerts(books)]),
    ...crewAlerts(state, crews),
    ...jobAlerts(state),
  ]
  const drawnOn = new Set(funds.flatMap(({ fundId, crewIds }) => (crewIds.length > 0 ? fundId : [])))
  const isOfSharedFund = ({ kind, crewId }: Alert): boolean =>
    (kind === 'overdrawn' || kind === 'shortfall') && drawnOn.has(crewId)
  // A crew that keeps no books raises none of its own, and a reopened month may bill one that has been deleted.
  return alerts
    .filter((alert) => state.crews.get(alert.crewId)?.keepsBooks || isOfSharedFund(alert))
    .sort((a, b) => KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind))
}
