import type { Campaign } from '../../campaign/schema'
import type { Id } from '../../core/fields'
import { groupBy, sum } from '../../core/lists'
import { type CampaignDocument, recordsOf } from '../../core/upgrade'
import type { Person } from '../../crews/personSchema'
import type { Crew } from '../../crews/schema'
import type { License } from '../../gear/schema'
import type { Fund, LedgerPage } from '../ledgerSchema'
import type { OldBill, OldClosing, OldDebt, OldInvestment } from './format1'

/** A format 1 document's records, by id. They are not checked yet. */
export interface OldBooks {
  campaign: Campaign
  crews: Map<Id, Crew>
  funds: Map<Id, Fund>
  bills: Map<Id, OldBill>
  debts: Map<Id, OldDebt>
  investments: Map<Id, OldInvestment>
  licenses: Map<Id, License>
  pagesByMonth: Map<number, LedgerPage[]>
  /** Newest first. */
  closings: OldClosing[]
  /** By `${debtId}/${month}`: what each missed payment still lacked when it was last recorded. */
  missed: Map<string, number>
  headsIn(crewId: Id): number
  fundOf(crewId: Id): Id
}

export function readOldBooks(document: CampaignDocument): OldBooks {
  const byId = <Old extends { id: Id }>(collection: string): Map<Id, Old> =>
    new Map(recordsOf<Old>(document, collection).map((record) => [record.id, record]))
  const [crews, people, debts] = [byId<Crew>('crews'), byId<Person>('people'), byId<OldDebt>('debts')]
  const closings = recordsOf<OldClosing>(document, 'closings').toSorted((a, b) => b.month - a.month)
  const marks = [
    ...closings.toReversed().flatMap((closing) => closing.debts),
    ...[...debts.values()].map(({ id, missed }) => ({ debtId: id, missedBefore: missed })),
  ]

  function fundOf(crewId: Id): Id {
    // A damaged file may hold a ring of parents.
    const seen = new Set<Id>()
    let crew = crews.get(crewId)
    while (crew && !crew.ownFund && crew.parentId && !seen.has(crew.id)) {
      seen.add(crew.id)
      crew = crews.get(crew.parentId)
    }
    return crew?.id ?? crewId
  }

  return {
    campaign: document.campaign as Campaign,
    crews,
    debts,
    closings,
    funds: byId('funds'),
    bills: byId('bills'),
    investments: byId('investments'),
    licenses: byId('licenses'),
    pagesByMonth: groupBy(recordsOf<LedgerPage>(document, 'ledger'), (page) => page.month),
    missed: new Map(
      marks.flatMap(({ debtId, missedBefore: mark }) =>
        mark ? [[`${debtId}/${mark.month}`, mark.cents]] : [],
      ),
    ),
    headsIn: (crewId) =>
      sum(crews.get(crewId)?.members ?? [], ({ personId, left }) => {
        const person = people.get(personId)
        return left === null && person && person.state !== 'dead' ? person.count : 0
      }),
    fundOf,
  }
}
