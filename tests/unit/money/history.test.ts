import { describe, expect, test } from 'vitest'
import { resumeStyle, setStyle } from '@shared/appearance/commands/appearance'
import { archiveCrew, deleteCrew, setOwnFund } from '@shared/crews/commands/crews'
import { setHeadcount } from '@shared/crews/commands/headcount'
import { addMember, joinCrew, leaveCrew, setMemberState } from '@shared/crews/commands/members'
import { addBill, deleteBill, editBill } from '@shared/money/commands/bills'
import { borrow, editDebt, repay } from '@shared/money/commands/debts'
import { addEntry, correctEntry, deleteEntry, transfer } from '@shared/money/commands/entries'
import { editInvestment, invest, investMore, withdraw } from '@shared/money/commands/investments'
import { takeTodaysFigures } from '@shared/money/commands/preview'
import { billedText, resultText } from '@shared/money/text/upkeep'
import { todaysFigures } from '@shared/money/upkeep/today'
import { MoneyCampaign, workedExample } from '../../support/money'

/** Four Professionals with $10,000, food at $50 a head and $250 of rent, after January to March. */
function firstQuarter() {
  const table = new MoneyCampaign()
  const crewId = table.addCrew('Kites', [{ name: 'Ada' }, { count: 3 }])
  table.run(setStyle, { crewId, styleId: 'professional' })
  table.deposit(crewId, 1_000_000)
  table.run(addBill, { crewId, name: 'Food', cents: 5000, perHead: true })
  const billId = table.run(addBill, { crewId, name: 'Rent', cents: 25_000 })
  table.close({ count: 3 })
  const [ada, hands] = table.roster(crewId).map(({ id }) => id)
  return { table, crewId, billId, personIds: [ada!], handsId: hands! }
}

const differences = (table: MoneyCampaign) =>
  table
    .differences()
    .map(
      ({ month, line }) =>
        `${month} ${line.kind}: ${billedText(line, table.words)} to ${resultText(line, table.words)}`,
    )

describe('three months that closed at $7,750 close so again', () => {
  test.each<[string, (quarter: ReturnType<typeof firstQuarter>) => unknown]>([
    ['a new style', ({ table, crewId }) => table.run(setStyle, { crewId, styleId: 'sensual' })],
    ['a typed count', ({ table, handsId }) => table.run(setHeadcount, { personIds: [handsId], count: 11 })],
    ['archiving', ({ table, crewId }) => table.run(archiveCrew, { crewId, archived: true })],
    ['a higher rent', ({ table, billId }) => table.run(editBill, { billId, fields: { cents: 40_000 } })],
    ['a deleted rent', ({ table, billId }) => table.run(deleteBill, { billId })],
    ['a death', ({ table, personIds }) => table.run(setMemberState, { personIds, state: 'dead' })],
    [
      'leaving and rejoining',
      ({ table, crewId, personIds }) =>
        [leaveCrew, joinCrew].forEach((each) => table.run(each, { crewId, personIds })),
    ],
  ])('after %s', (_, change) => {
    const quarter = firstQuarter()
    change(quarter)
    quarter.table.replay(3)
    expect(quarter.table.balance(quarter.crewId)).toBe(775_000)
  })
})

test('a new rate or principal, a resumed style and a payment made up since all stay out of closed months', () => {
  const { table, crewId, debtId, investmentId } = workedExample()
  table.run(editDebt, { debtId, fields: { paymentCents: 90_000 } })
  table.close({ count: 3 })
  table.deposit(crewId, 500_000)
  table.run(repay, { debtId, cents: table.debt(debtId).missed })
  table.run(editDebt, { debtId, fields: { ratePpm: 90_000 } })
  table.run(editInvestment, { investmentId, fields: { principal: 900_000, ratePpm: 50_000 } })
  table.run(resumeStyle, { crewId })
  const { facts } = table
  table.replay(3)
  expect(table.facts).toEqual(facts)
})

test('a sub-crew that has its own fund now is billed to the one that it used then', () => {
  const { table, crewId } = firstQuarter()
  const subId = table.addCrew('Scouts', [], crewId)
  table.run(addBill, { crewId: subId, name: 'Fuel', cents: 1000 })
  table.close()
  table.run(setOwnFund, { crewId: subId, ownFund: true })
  table.replay(1)
  expect([table.balance(crewId), table.balance(subId), table.arrears()]).toEqual([699_000, 0, 0])
})

test('what a deleted parent paid for a sub-crew is not offered as a line that was never billed', () => {
  const { table, crewId } = firstQuarter()
  table.run(addBill, { crewId: table.addCrew('Scouts', [], crewId), name: 'Fuel', cents: 1000 })
  table.close()
  table.run(deleteCrew, { crewId })
  table.reopen()
  expect(todaysFigures(table.whole)).toEqual([])
})

test('a corrected upkeep entry, and a skipped line of a later month, outlast a reopening', () => {
  const { table, crewId, billId } = firstQuarter()
  const entry = table.entries(crewId, 1).find(({ origin }) => origin?.subjectId === billId)!
  table.run(correctEntry, { fundId: crewId, month: 1, entry, fields: { cents: -20_000 } })
  table.adjust('style', { mode: 'skip' })
  table.close()
  table.replay(4, () => expect(differences(table)).toEqual([]))
  expect(table.balance(crewId)).toBe(735_000)
})

test('a line takes today’s figure only when the GM says so, and only for that month', () => {
  const { table, crewId, billId } = firstQuarter()
  table.run(editBill, { billId, fields: { cents: 40_000 } })
  table.run(setStyle, { crewId, styleId: 'tough' })
  table.replay(2, () => {
    const [rent, style] = todaysFigures(table.whole)
    expect([rent!.today!.standard, style!.today!.standard]).toEqual([40_000, 9000])
    table.run(takeTodaysFigures, { month: 1, keys: [rent!.key] })
    expect(differences(table)).toEqual(['1 expense: $250.00 to $400.00'])
    table.run(takeTodaysFigures, { month: 1 })
    expect(todaysFigures(table.whole)).toEqual([])
  })
  expect(table.balance(crewId)).toBe(775_000 - 15_000 + 21_000)
})

test('a bill that is added while months are reopened is billed in each of them', () => {
  const { table, crewId } = firstQuarter()
  table.replay(2, () => table.run(addBill, { crewId, name: 'Dues', cents: 1000 }))
  expect(table.balance(crewId)).toBe(773_000)
})

test('money that was forgotten gives what it would have given in time', () => {
  const [late, timely] = [workedExample(), workedExample()]
  for (const { table, crewId } of [late, timely]) table.addLicense(crewId, { dueMonth: 2, termMonths: 1 })
  timely.table.deposit(timely.crewId, 250_000)
  for (const { table } of [late, timely]) table.close({ count: 6 })
  late.table.run(addEntry, { crewId: late.crewId, month: 0, cents: 250_000 })
  late.table.replay(6, () => expect(differences(late.table)).toContain('1 style: lapsed to $300.00'))
  const [got, wanted] = [late, timely].map(({ table }) => {
    const { funds, debts, arrears, licenses, crews } = table.whole
    return { funds, debts, arrears, licenses, crews }
  })
  expect(got).toEqual(wanted)
})

test('money that was never there gives the lapses that it would have given in time', () => {
  const [late, timely] = [workedExample(), workedExample()]
  for (const { table, crewId } of [late, timely]) table.addLicense(crewId, { dueMonth: 1, termMonths: 2 })
  late.table.deposit(late.crewId, 900_000)
  for (const { table } of [late, timely]) table.close({ count: 6 })
  late.table.run(deleteEntry, {
    fundId: late.crewId,
    month: 0,
    entry: late.table.entries(late.crewId, 0)[1]!,
  })
  late.table.replay(6)
  for (const name of ['funds', 'debts', 'arrears', 'licenses', 'crews'] as const)
    expect(late.table.whole[name]).toEqual(timely.table.whole[name])
})

test('a reopened month spends neither later income nor what was spent later', () => {
  const { table, crewId } = firstQuarter()
  const toId = table.addCrew('Owls')
  table.deposit(crewId, 5_000_000)
  table.reopen()
  expect(() => table.run(transfer, { fromId: crewId, toId, cents: 850_001 })).toThrow('$8,500.00')
  table.close()
  table.deposit(crewId, -5_700_000)
  table.reopen()
  expect(() => table.run(transfer, { fromId: crewId, toId, cents: 150_001 })).toThrow('$1,500.00')
})

test('a reopened month withdraws nothing that was invested later, and repays nothing that was borrowed later', () => {
  const { table, crewId } = firstQuarter()
  const investmentId = table.run(invest, { crewId, name: 'Bonds', cents: 10_000 })
  table.close()
  table.run(investMore, { investmentId, cents: 90_000 })
  const debtId = table.run(borrow, { crewId, name: 'Loan', cents: 50_000 })
  table.reopen()
  expect(() => table.run(withdraw, { investmentId, cents: 10_001 })).toThrow('$100.00 that is invested')
  expect(() => table.run(repay, { debtId, cents: 100 })).toThrow('$0.00 that was owed')
  table.run(withdraw, { investmentId, cents: 10_000 })
  table.close()
  table.run(repay, { debtId, cents: 50_000 })
  expect(table.whole.investments.get(investmentId)!.principal).toBe(90_000)
})

test('nobody leaves before they joined, though an earlier month is open', () => {
  const { table, crewId } = firstQuarter()
  const personId = table.run(addMember, { crewId, fields: { name: 'Late' } })
  table.replay(2, () => table.run(leaveCrew, { crewId, personIds: [personId] }))
  expect(table.crew(crewId).members.at(-1)).toMatchObject({ joined: 3, left: 3 })
})
