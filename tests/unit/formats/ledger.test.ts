import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { ledgerCsv } from '@shared/formats/sheets/write'
import { CAMPAIGN, ledger, problemsOf } from '../../support/reading'

const TITLES = 'Month,Amount,Category,Note'
const JANUARY = `${TITLES}\n1,1800.50,Job,Escort\n1,-40,Rope,`
const FEBRUARY = '2,-1250,Repairs,Hull'
const CLEAN = `${JANUARY}\n${FEBRUARY}\n`
const cents = (text: string) => ledger(text).items.map((entry) => entry.cents)

it.each([
  ['a clean file', CLEAN],
  [
    'semicolons and decimal commas',
    'Month;Amount;Category;Note\n1;1.800,50 €;Job;Escort\n1;-40 €;Rope;\n2;-1.250 €;Repairs;Hull',
  ],
  [
    'the accounting format',
    `${TITLES}\n,$,,\n1," $1,800.50 ",Job,Escort\n1,($40.00),Rope,\n2,"−$1,250",Repairs,Hull`,
  ],
  ['exponents', `${TITLES}\n1,1.8005E+03,Job,Escort\n1,-4.0E+01,Rope,\n2,-1.250E+03,Repairs,Hull`],
  [
    'income and expense',
    'Date,Money in,Money out,Type,Memo\nJan,1800.5,,Job,Escort\nJan,-,40,Rope,\nFeb,,1250,Repairs,Hull',
  ],
  [
    'a column of directions',
    'Month,Type,Amount,Category,Note\n1,Income,1800.5,Job,Escort\n1,Expense,40,Rope,\n2,Expense,1250,Repairs,Hull',
  ],
  [
    'other words for the direction',
    'Month,Way,Amount,Category,Note\n1,Received,1800.5,Job,Escort\n1,Paid,40,Rope,\n2,Paid,1250,Repairs,Hull',
  ],
  [
    'headings for income and expenses',
    `Income\n${TITLES}\n1,1800.5,Job,Escort\nEXPENSES:\n1,40,Rope,\n2,1250,Repairs,Hull`,
  ],
  [
    'months as headings',
    `${TITLES}\nJanuary\n,1800.5,Job,Escort\n,-40,Rope,\n\nFebruary\n,-1250,Repairs,Hull`,
  ],
  ['a balance filled down past the entries', `${TITLES},Balance${CLEAN.slice(TITLES.length)},,,,510.5`],
  ['a statement’s CR and DR', `${TITLES}\n1,1800.50 CR,Job,Escort\n1,40 DR,Rope,\n2,1250.00Dr,Repairs,Hull`],
  [
    'one currency, written two ways',
    `${TITLES},Currency\n1,$1800.50,Job,Escort,USD\n1,-40 USD,Rope,,$\n${FEBRUARY},`,
  ],
  [
    'signed figures under In/Out, beside a running sum',
    'Month;Type;Text;In/Out;Sum\n1;Job;Escort;1800,50;1900,50\n1;Rope;;−40,00;1860,50\n2;Repairs;Hull;−1250,00;610,50',
  ],
  ['a totals row', `${CLEAN}Total,510.50,,`],
  ['a stale totals row', `${CLEAN},999,,TOTAL:`],
])('reads %s', (_, text) => {
  expect(ledger(text)).toMatchObject({
    problems: [],
    doubts: [],
    items: [
      { month: 0, cents: 180_050, category: 'Job', note: 'Escort' },
      { month: 0, cents: -4000, category: 'Rope', note: '' },
      { month: 1, cents: -125_000, category: 'Repairs', note: 'Hull' },
    ],
  })
})

it.each([
  ['LibreOffice’s subtotals', `${JANUARY}\n1 Result,1760.50,,\n${FEBRUARY}\n2 Result,-1250,,`],
  ['what was spent, and what is left', `${CLEAN},1290,,Total spent\n,510.50,,Cash on hand`],
  ['other words for a total', `${CLEAN}Overall,510.50,,\nAll,510.50,,\n,510.50,Profit/Loss,`],
  ['sums by category under the total', `${CLEAN}Total,510.50,,\n\n,1800.50,Job,\n,-40,Rope,`],
  ['footnotes', `${CLEAN}\nKept by the purser\n,(before taxes)`],
  ['a sum with no label', `${CLEAN},510.50,,`],
  ['net income', `${CLEAN},510.50,Net income,`],
  ['subtotals', `${JANUARY}\n1,1760.50,January total,\n${FEBRUARY}\n2,-1250,Subtotal,`],
  [
    'a balance carried over',
    `${JANUARY}\n1,1760.50,,Closing balance\n2,1760.50,,Opening balance\n${FEBRUARY}`,
  ],
  [
    'running balances',
    `${TITLES},Balance\n1,,,Opening balance,10\n1,1800.5,Job,Escort,1810.5\n1,-40,Rope,,1770.5\n${FEBRUARY},520.5`,
  ],
  ['dated sums with no label', `${JANUARY}\n1,1760.50,,\n${FEBRUARY}\n2,-1250,,`],
  ['a sum under any name', `${JANUARY}\n1,1760.50,,Stand\n${FEBRUARY}`],
  ['a balance brought forward', `${CLEAN}Total,510.50,,\n3,999,Brought forward,`],
  ['a dated total that is no sum', `${CLEAN}2,999,Total,`],
  ['a total of one', `${CLEAN}2,-1250,February total,`],
  ['a total above its entries', CLEAN.replace('\n', '\n,1800.50,,Total earned\n')],
  ['an average', `${CLEAN},170.17,,Average`],
])('asks about %s, and reads the rest', (_, text) => {
  expect(ledger(text).doubts).not.toEqual([])
  expect(ledger(text, {}, CAMPAIGN, 'leaveOut')).toMatchObject({
    problems: [],
    items: [{ cents: 180_050 }, { cents: -4000 }, { cents: -125_000 }],
  })
})

it('takes a doubtful row for an entry when told to', () => {
  expect(ledger(`${JANUARY}\n1,1760.50,,`, {}, CAMPAIGN, 'keep').items[2]?.cents).toBe(176_050)
})

it('keeps entries that only resemble totals', () => {
  expect(cents(`${TITLES}\n1,500,,Opening balance\n1,0,Gift,`)).toEqual([50_000, 0])
  expect(cents(`${JANUARY}\n2,500,Job,Advance\n2,400,Job,Balance\n2,-70,,Total refit`)).toHaveLength(5)
  expect(cents(`${TITLES}\n2,-40,Rope,\n1,500,,Opening balance`)).toEqual([-4000, 50_000])
  expect(cents('Amount,Note,Quality\n5,Rope,Average\n7,Minimum wage,')).toEqual([500, 700])
  expect(cents('Amount\n1\n2\n3\n3,80')).toEqual([100, 200, 300, 380])
})

it('takes signs from a category of Income and Expense only where the amounts have none', () => {
  expect(cents('Amount,Category\n500,Income\n20,Expense')).toEqual([50_000, -2000])
  expect(cents('Amount,Category\n-500,Expense\n20,Expense')).toEqual([-50_000, 2000])
  expect(cents('Amount,Status\n500,Received\n20,-')).toEqual([50_000, 2000])
  expect(cents('Amount,Status\n500,Paid\n20,Paid')).toEqual([50_000, 2000])
})

it('does not let the sign of a total say how the entries are signed', () => {
  expect(cents('Note,Amount\nIncome\nJob,50\nExpenses\nFuel,70\nTotal,-20')).toEqual([5000, -7000])
  expect(cents('Category,Amount\nIncome,50\nExpense,70\nTotal,-20')).toEqual([5000, -7000])
  expect(cents('Note,Income,Expense\nFuel,,-70\nTotal,,70')).toEqual([-7000])
})

it('asks about a bare sum that ends a block, and about what is left where it stands under Expense', () => {
  expect(ledger('Amount\n100\n50\n\n150').doubts).toMatchObject([{ row: 4 }])
  expect(ledger('Income,Expense,Note\n100,,Job\n,40,Fuel\n,60,Net').doubts).toMatchObject([{ row: 3 }])
})

it('reads amounts with the decimal mark that the GM names', () => {
  expect(ledger('Month;Amount\n1;1.800', { decimalMark: ',' }).items[0]?.cents).toBe(180_000)
  expect(ledger('Month;Amount\n1;1,800', { decimalMark: '.' }).items[0]?.cents).toBe(180_000)
})

it('reads a lone Expense beside row numbers and a balance', () => {
  expect(cents('No.,Expense,Balance,Who\n1,20,480,Ada')).toEqual([-2000])
})

it('takes the note from the column that was filled in', () => {
  expect(ledger('Amount,Description,Notes\n5,Fuel,').items[0]?.note).toBe('Fuel')
})

it('keeps a line break in a note', () => {
  expect(ledger('Amount,Note\r\n5,"One, ""two""\r\nthree"').items[0]?.note).toBe('One, "two"\nthree')
})

it.each([
  [`${TITLES}\n1,1.800,,`, /^Row 2, column B \(Amount\): “1.800” could mean 1800 or 1.8/],
  [`${TITLES}\n1,1,800,Job`, /“1,800” could be one amount or two cells/],
  [`${TITLES}\n1,1.2E+11,,`, /lost digits/],
  [`${TITLES}\n1,,Job,`, /amount is missing/],
  ['Amount (thousands)\n5', /scaled/],
  ['Income,Expense\n,40\n,-5', /^Row 3, column B.*cost or a refund/],
  ['Amount,Income,Expense\n5,6,', /does not agree/],
  [`${TITLES}\n01/02/2400,5,,`, /^Row 2, column A \(Month\).*day or its month first/],
  [`${TITLES}\nMar-24,5,,`, /year in full/],
  [`${TITLES}\n45306,5,,`, /not a month of this campaign/],
  [`${TITLES}\nDecember,5,,\nJanuary,6,,`, /^Row 3.*more than one year/],
  [`${TITLES}\nDecember,5,,\nFebruary,6,,`, /^Row 3.*more than one year/],
  [`${TITLES}\nMar 24,5,,`, /year in full/],
  ['Month;Amount\n1;76,895', /could mean 76895 or 76.895/],
  ['Month,Income,Rent,Food\n1,900,200,50', /column C \(Rent\) may be money too/],
  ['Item,Qty,Cost,Total\nRope,3,10,30', /column B \(Qty\) may be money too/],
  ['Amount\n$5\n€6', /^Row 3.*not in \$/],
  ['Amount\n5 USD\n6 EUR', /^Row 3.*not in USD/],
  ['Amount,Currency\n5,gold\n6,silver', /^Row 3, column B \(Currency\).*not in GOLD/],
  ['Amount\n500.00 CR\n40.00', /^Row 3.*money in or out/],
  ['Note,Amount\nExpenses\nFuel,70\nRefund,-5', /^Row 3.*cost or a refund/],
  ['Amount,In/Out\n5,out\n6,', /^Row 3.*which way/],
  ['Month,Year,Amount\n3,2401,5\n4,,6', /^Row 3.*more than one year/],
])('reports %j', (text, message) => expect(problemsOf(ledger(text))).toMatch(message))

describe('months', () => {
  const months = (cells: string[], ...rest: [Parameters<typeof ledger>[1]?, typeof CAMPAIGN?]) =>
    ledger(['Month;Amount;Note', ...cells.map((cell) => `${cell};5;Pay`)].join('\n'), ...rest).items.map(
      (entry) => entry.month,
    )

  it.each([
    '15',
    'Month 15',
    'March 2401',
    'mar-2401',
    '2401-03',
    '2401-03-09 10:00',
    '3/2401',
    '25/03/2401',
    '3/25/2401',
    '9.3.2401',
    'March 9th, 2401',
    'Friday, March 9, 2401',
    '9th of March 2401',
    '9. März 2401',
    'mars 2401',
    '15th month',
  ])('reads %s', (cell) => expect(months([cell])).toEqual([14]))

  it('settles the order of a date by its neighbors, or as the GM says', () => {
    expect(months(['01/02/2400', '25/02/2400'])).toEqual([1, 1])
    expect(months(['01/02/2400'], { dateOrder: 'monthFirst' })).toEqual([0])
  })

  it('fills down, shifts and reports later months when asked', () => {
    expect(months(['2', ''])).toEqual([1, null])
    expect(months(['2', ''], { fillDown: true })).toEqual([1, 1])
    expect(months(['20', '22'], { laterMonths: 'shift' })).toEqual([3, 5])
    expect(months(['6', '7'], { laterMonths: 'report' })).toEqual([5])
  })

  it('follows the campaign’s own calendar through year 0', () => {
    const calendar = { monthNames: ['Thaw', 'High Sun', 'Frost'], startMonth: 1, startYear: -1 }
    expect(months(['Frost -1', 'Thaw 0', 'high sun 1'], {}, { ...CAMPAIGN, calendar })).toEqual([1, 2, 6])
  })
})

it('reads an exported ledger back equal', () => {
  const tricky = fc.constantFrom(
    '',
    'Total',
    'Balance',
    'Total refit',
    '=A1',
    '-',
    '800',
    '#N/A',
    'Expense',
    'Income',
    'Paid',
  )
  const text = fc.oneof(
    tricky,
    fc.string().map((each) => each.trim()),
  )
  const amount = fc.oneof(fc.constantFrom(0, 100, 200), fc.integer())
  const entry = fc.record({
    month: fc.integer({ min: -3, max: 30 }),
    cents: amount,
    category: text,
    note: text,
  })
  fc.assert(
    fc.property(fc.array(entry, { minLength: 1 }), (entries) => {
      expect(ledger(ledgerCsv(CAMPAIGN.calendar, entries)).items).toEqual(entries)
    }),
    { seed: 1, numRuns: 500 },
  )
})
