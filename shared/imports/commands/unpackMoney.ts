import { pageId } from '../../money/funds'
import type { Entry } from '../../money/ledgerSchema'
import { arrearId } from '../../money/upkeep/upkeep'
import type { Translation } from './translation'

function entryIn(here: Translation, { closingId, origin, ...entry }: Entry): Entry {
  const id = here.id(entry.id)
  if (!origin) return { ...entry, id }
  const { kind, subjectId, partyId } = origin
  const named = {
    ...(subjectId && { subjectId: here.subject(subjectId) }),
    ...(partyId && { partyId: here.subject(partyId) }),
  }
  return { ...entry, id, origin: { kind, ...named } }
}

export function unpackMoney(here: Translation): void {
  const { tx, file } = here
  const owned = (record: { id: string; crewId: string }): typeof record => ({
    id: here.id(record.id),
    crewId: here.id(record.crewId),
  })

  for (const fund of here.all('funds'))
    tx.put('funds', { ...fund, id: here.id(fund.id), months: here.dated(fund.months) })
  for (const bill of here.all('bills'))
    tx.put('bills', {
      ...bill,
      ...owned(bill),
      firstMonth: here.month(bill.firstMonth),
      lastMonth: here.maybeMonth(bill.lastMonth),
      settled: here.dated(bill.settled),
    })
  for (const investment of here.all('investments'))
    tx.put('investments', { ...investment, ...owned(investment), moves: here.dated(investment.moves) })
  for (const debt of here.all('debts'))
    tx.put('debts', {
      ...debt,
      ...owned(debt),
      creditorId: debt.creditorId && here.faction(debt.creditorId),
      moves: here.dated(debt.moves),
      missed: debt.missed && { ...debt.missed, month: here.month(debt.missed.month) },
      leavers: debt.leavers.map((leaver) => ({ ...leaver, personId: here.id(leaver.personId) })),
    })
  for (const arrear of here.all('arrears')) {
    // From before this campaign's first month: no closing here made them, so no reopening may reach them.
    const month = arrear.month - file.campaign.month
    const billId = here.id(arrear.billId)
    tx.put('arrears', {
      ...arrear,
      id: arrearId(billId, month),
      crewId: here.id(arrear.crewId),
      billId,
      month,
    })
  }
  for (const page of here.all('ledger')) {
    const [fundId, month] = [here.id(page.fundId), here.month(page.month)]
    const entries = page.entries.map((entry) => entryIn(here, entry))
    tx.put('ledger', { id: pageId(fundId, month), fundId, month, entries })
  }
}
