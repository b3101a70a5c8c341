import { describe, expect, test } from 'vitest'
import { editCampaign } from '@shared/campaign/commands/campaign'
import { archiveCrew } from '@shared/crews/commands/crews'
import { setMemberState } from '@shared/crews/commands/members'
import { addBill } from '@shared/money/commands/bills'
import { closeMonths } from '@shared/money/commands/close'
import { borrow } from '@shared/money/commands/debts'
import { invest } from '@shared/money/commands/investments'
import { applyChanges, invert } from '@shared/campaign/state'
import { appearanceOf } from '@shared/appearance/appearance'
import { openBooks } from '@shared/money/upkeep/books'
import { outlookOf } from '@shared/money/upkeep/forecast'
import { MoneyCampaign, workedExample } from '../../support/money'

function crewWith(cents: number, count = 4) {
  const table = new MoneyCampaign()
  const crewId = table.addCrew('Kites', [{ name: 'Ada' }, { count: count - 1 }])
  table.deposit(crewId, cents)
  return { table, crewId }
}

test('the four-month example', () => {
  const { table, crewId, debtId } = workedExample()
  const [books] = openBooks(table.whole)
  expect(outlookOf(books!)).toEqual({
    income: 52_000,
    costs: 115_000,
    net: -63_000,
    monthsOfCash: 1,
    overdrawn: false,
  })
  const rows = [1, 2, 3, 4].map(() => {
    table.close()
    const style = appearanceOf(table.whole, table.crew(crewId)).worn.name
    return [table.balance(crewId), table.debt(debtId).balance, table.arrears(), style]
  })
  expect(rows).toEqual([
    [37_000, 470_000, 0, 'Professional'],
    [4000, 439_400, 0, 'Ragtag'],
    [0, 408_188, 29_000, 'Ragtag'],
    [0, 376_352, 62_000, 'Ragtag'],
  ])
})

test('lines come in the order of the rules, with the oldest arrears first', () => {
  const { table, crewId } = workedExample()
  table.close({ count: 4 })
  table.addLicense(crewId)
  table.setCrew(crewId, { styleLapsed: false })
  expect(
    table
      .preview()
      .map((line) => `${line.kind}${line.basis.month ?? ''}`)
      .join(' '),
  ).toBe('income dividend interest payment arrears2 arrears3 arrears3 expense expense license style')
})

test('a rate rounds half away from zero, exactly', () => {
  const { table, crewId } = crewWith(0)
  table.run(invest, { crewId, name: 'Bonds', cents: 1500, ratePpm: 9000, posted: false })
  expect(table.preview()[0]!.paid).toBe(14)
})

test('a payment is never more than is owed', () => {
  const { table, crewId } = crewWith(100_000)
  table.run(borrow, {
    crewId,
    name: 'Tab',
    cents: 10_000,
    ratePpm: 20_000,
    paymentCents: 40_000,
    posted: false,
  })
  table.close({ count: 2 })
  expect(table.balance(crewId)).toBe(89_800)
  expect(table.said).toContain('Kites paid off Tab.')
})

test('a bill every N months keeps to its first and last month', () => {
  const { table, crewId } = crewWith(100_000)
  table.run(addBill, { crewId, name: 'Dues', cents: 100, every: 3, firstMonth: 2, lastMonth: 8 })
  table.close({ count: 12 })
  expect(table.whole.funds.get(crewId)!.months.map((each) => each.month)).toEqual([0, 2, 5, 8])
})

test('an archived crew is not billed', () => {
  const { table, crewId } = workedExample()
  table.run(archiveCrew, { crewId, archived: true })
  table.close()
  expect(table.balance(crewId)).toBe(100_000)
})

describe('appearance', () => {
  test('a parent pays $2,700 before its sub-crew pays $540', () => {
    const { table, crewId } = crewWith(300_000, 80)
    const subId = table.addCrew('Boarders', [{ count: 30 }], crewId)
    table.setCrew(crewId, { styleId: 'professional' })
    table.setCrew(subId, { styleId: 'tough' })
    expect(table.preview().map((line) => [line.due, line.outcome])).toEqual([
      [270_000, 'paid'],
      [54_000, 'lapsed'],
    ])
    table.close()
    expect([table.balance(crewId), table.crew(subId).styleLapsed]).toEqual([30_000, true])
  })

  test('too few servants cost nothing, and a temporary look ends with the month', () => {
    const { table, crewId } = crewWith(500_000)
    table.setCrew(crewId, { styleId: 'aristocratic', temporaryStyleId: 'party' })
    expect(table.preview()).toMatchObject([{ due: 0, basis: { servantsMissing: 3 } }])
    table.close()
    expect(table.balance(crewId)).toBe(500_000)
    expect(table.crew(crewId)).toMatchObject({ temporaryStyleId: null, styleLapsed: false })
  })
})

describe('a license', () => {
  test('renews when its term is up, and lapses when the whole fee is not there', () => {
    const { table, crewId } = crewWith(19_999)
    const license = table.addLicense(crewId)
    table.close({ count: 3 })
    expect([table.balance(crewId), license().dueMonth, license().lapsed]).toEqual([9999, 3, false])
    table.close()
    expect([table.balance(crewId), license().lapsed]).toEqual([9999, true])
  })

  test('is not paid for without a payer, or for the dead', () => {
    const { table, crewId } = crewWith(100_000)
    const unpaid = table.addLicense(crewId, { payerId: null, holderId: table.roster(crewId)[1]!.id })
    const orphaned = table.addLicense(crewId)
    table.run(setMemberState, { personIds: [orphaned().holderId], state: 'dead' })
    table.close()
    expect([table.balance(crewId), unpaid().lapsed, orphaned().lapsed]).toEqual([100_000, true, true])
  })
})

describe('in the second month, when the style cannot be paid', () => {
  test.each([
    ['forcing it overdraws', 'style', { mode: 'force' }, -26_000],
    ['skipping it keeps it free', 'style', { mode: 'skip' }, 4000],
    ['a smaller debt payment leaves enough', 'payment', { cents: 10_000 }, 4000],
  ] as const)('%s', (_, kind, adjustment, balance) => {
    const { table, crewId } = workedExample()
    table.close()
    table.adjust(kind, adjustment)
    table.close()
    expect([table.balance(crewId), table.crew(crewId).styleLapsed]).toEqual([balance, false])
  })

  test('advancing stops, unless told to go on', () => {
    const { table } = workedExample()
    expect(table.close({ count: 6, stopAtShortfall: true })).toBe(1)
    expect(() => table.close({ count: 6, stopAtShortfall: true })).toThrow(
      'February 2400 already has a shortfall',
    )
    expect(table.close({ count: 6 })).toBe(6)
  })
})

test('closing twice, then undoing and redoing, charges once', () => {
  const { table, crewId } = workedExample()
  const { changes } = table.apply(closeMonths, { month: 0 })
  expect(() => table.close({ month: 0 })).toThrow('January 2400 is already closed.')
  table.whole = applyChanges(applyChanges(table.whole, invert(changes)), changes)
  expect([table.month, table.balance(crewId), table.entries(crewId, 0).length]).toEqual([1, 37_000, 7])
})

test('a 13-month calendar runs through years −1, 0 and 1 with one upkeep a month', () => {
  const { table, crewId } = crewWith(0)
  const monthNames = Array.from({ length: 13 }, (_, index) => `Moon ${index + 1}`)
  table.run(editCampaign, { calendar: { monthNames, startMonth: 0, startYear: -1 } })
  table.run(addBill, { crewId, name: 'Stipend', cents: 100, income: true })
  table.close({ count: 39 })
  expect(
    table.whole.funds.get(crewId)!.months.map((each) => [table.words.month(each.month), each.income]),
  ).toEqual(['−1', '0', '1'].flatMap((year) => monthNames.map((name) => [`${name} ${year}`, 100])))
})

test('the monthly net spreads what falls due now and then, and leaves out what is over or far off', () => {
  const table = new MoneyCampaign()
  const crewId = table.addCrew('Kites', [{}])
  table.deposit(crewId, 900_000)
  table.run(addBill, { crewId, name: 'Berth', cents: 30_000, every: 3, firstMonth: 2 })
  table.run(addBill, { crewId, name: 'Pension', cents: 7000, firstMonth: 40 })
  table.run(addBill, { crewId, name: 'Old rent', cents: 9000, firstMonth: -3, lastMonth: -1 })
  table.addLicense(crewId, { feeCents: 6000, termMonths: 12, dueMonth: 4 })
  for (let month = 0; month < 6; month++, table.close())
    expect(outlookOf(openBooks(table.whole)[0]!).net).toBe(-10_500)
})
