import { addBill } from '@shared/money/commands/bills'
import { type CloseRequest, closeMonths } from '@shared/money/commands/close'
import { borrow } from '@shared/money/commands/debts'
import { addEntry } from '@shared/money/commands/entries'
import { invest } from '@shared/money/commands/investments'
import { reopenMonth } from '@shared/money/commands/reopen'
import type { Crew } from '@shared/crews/schema'
import type { License } from '@shared/gear/schema'
import { sum } from '@shared/core/lists'
import { balanceOf, pageId } from '@shared/money/funds'
import { openBooks } from '@shared/money/upkeep/books'
import type { Adjustment } from '@shared/money/closingSchema'
import { adjustLine } from '@shared/money/commands/preview'
import type { LineKind } from '@shared/money/kinds'
import { replayDifferences } from '@shared/money/upkeep/forecast'
import { upkeep } from '@shared/money/upkeep/upkeep'
import { TestCampaign } from './testCampaign'

/** A campaign with shorthand for funds and upkeep. */
export class MoneyCampaign extends TestCampaign {
  get month() {
    return this.whole.campaign.month
  }

  /** Everything but the journal and the closings, which record how the campaign got here. */
  get facts() {
    return {
      ...this.whole,
      journal: null,
      closings: null,
      campaign: { ...this.whole.campaign, journalPages: 0 },
    }
  }

  /** Facts without what reopening leaves on purpose: today's date, and the lines to bill again. */
  booksIn = (facts: MoneyCampaign['facts']) => ({
    ...facts,
    reopenings: null,
    campaign: { ...facts.campaign, today: null },
  })

  close = (request: Partial<CloseRequest> = {}) => this.run(closeMonths, { month: this.month, ...request })
  reopen = () => this.run(reopenMonth, { month: this.month - 1 })
  deposit = (crewId: string, cents: number) => this.run(addEntry, { crewId, cents })
  balance = (crewId: string) => balanceOf(this.whole, this.crew(crewId))
  debt = (id: string) => this.whole.debts.get(id)!
  arrears = () => sum(this.whole.arrears.values(), (each) => each.cents)
  entries = (fundId: string, month: number) => this.whole.ledger.get(pageId(fundId, month))?.entries ?? []
  preview = () => openBooks(this.whole).flatMap((books) => upkeep(books).lines)
  setCrew = (id: string, fields: Partial<Crew>) => this.edit((tx) => void tx.patch('crews', id, fields))

  /** Adjusts the first line of a kind. */
  adjust = (kind: LineKind, change: Adjustment) =>
    this.run(adjustLine, {
      month: this.month,
      key: this.preview().find((line) => line.kind === kind)!.key,
      change,
    })

  differences = () => replayDifferences(openBooks(this.whole))

  /** Reopens some months, does something, and closes them again. */
  replay(count: number, between = () => {}) {
    for (let month = 0; month < count; month++) this.reopen()
    between()
    this.close({ count })
  }

  /** A $100 license for the crew's first member, due now and every three months. */
  addLicense(crewId: string, fields: Partial<License> = {}) {
    const id = this.chance.newId()
    const holder = { holderId: this.roster(crewId)[0]!.id, payerId: crewId, issuerId: null }
    const terms = {
      lc: 1,
      feeCents: 10_000,
      termMonths: 3,
      dueMonth: this.month,
      renews: true,
      lapsed: false,
    }
    this.edit((tx) => void tx.put('licenses', { id, name: 'Arms permit', ...holder, ...terms, ...fields }))
    return () => this.whole.licenses.get(id)!
  }
}

/** Four Professionals with $1,000, a retainer, an investment, a debt, food and lodging. */
export function workedExample() {
  const table = new MoneyCampaign()
  const crewId = table.addCrew('Kites', [{ name: 'Ada' }, { name: 'Bo' }, { name: 'Hands', count: 2 }])
  table.setCrew(crewId, { styleId: 'professional' })
  table.deposit(crewId, 100_000)
  table.run(addBill, { crewId, name: 'Retainer', cents: 50_000, income: true })
  const investmentId = table.run(invest, { crewId, name: 'Bonds', cents: 200_000, posted: false })
  const terms = { cents: 500_000, ratePpm: 20_000, paymentCents: 40_000, posted: false }
  const debtId = table.run(borrow, { crewId, name: 'Ship loan', ...terms })
  table.run(addBill, { crewId, name: 'Food', cents: 5000, perHead: true })
  const lodgingId = table.run(addBill, { crewId, name: 'Lodging', cents: 25_000 })
  return { table, crewId, debtId, investmentId, lodgingId }
}
