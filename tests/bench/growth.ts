// npm run bench:growth: jobs that must grow no faster than their size. It needs no browser.
import assert from 'node:assert'
import { blankCampaign } from '@shared/campaign/blank'
import { seededChance, Workbench } from '@shared/campaign/workbench'
import { createCrew } from '@shared/crews/commands/crews'
import { leaveCrew } from '@shared/crews/commands/members'
import { recruit } from '@shared/crews/commands/rows'
import { readXlsx } from '@shared/formats/sheets/xlsx'
import { commitImport } from '@shared/imports/commands/imports'
import { addBill } from '@shared/money/commands/bills'
import { closeMonths } from '@shared/money/commands/close'
import { borrow } from '@shared/money/commands/debts'
import { addEntry } from '@shared/money/commands/entries'
import { post, postMany } from '@shared/money/commands/post'
import { COMMON_MONTHS } from '@shared/time/calendar'
import { packChanges } from '@renderer/storage/packedChanges'
import { ledger } from '../support/reading'
import { workbookParts, zipped } from '../support/workbook'

function withCrews(count: number) {
  const calendar = { monthNames: [...COMMON_MONTHS], startMonth: 0, startYear: 2400 }
  const bench = new Workbench(blankCampaign('growth', 'Growth', calendar), seededChance(1))
  const crewIds = Array.from({ length: count }, (_, index) =>
    bench.run(createCrew, { name: `Crew ${index}` }),
  )
  return { bench, crewIds, crewId: crewIds[0]! }
}

function timed(job: () => unknown) {
  const start = performance.now()
  job()
  return `${Math.round(performance.now() - start)} ms`
}

function unpaidDecades() {
  const { bench, crewIds } = withCrews(12)
  for (const crewId of crewIds)
    for (let bill = 0; bill < 5; bill++) bench.run(addBill, { crewId, name: `Bill ${bill}`, cents: 10_000 })
  return Array.from({ length: 6 }, (_, decade) =>
    timed(() => bench.run(closeMonths, { month: decade * 120, count: 120 })),
  )
}

const stepOfEntry = (bench: Workbench, crewId: string) =>
  `${packChanges(bench.apply(addEntry, { crewId, cents: 100 }).changes).length} bytes`

function undoStep(entries: number) {
  const { bench, crewId } = withCrews(1)
  bench.run({ run: (tx) => post(tx, crewId, Array(entries).fill({ cents: 100, category: 'Pay' })) }, null)
  return stepOfEntry(bench, crewId)
}

function undoStepAfter(months: number) {
  const { bench, crewId } = withCrews(1)
  const past = Array.from({ length: months }, (_, at): any => [-1 - at, [{ cents: 100, category: 'Pay' }]])
  bench.run({ run: (tx) => postMany(tx, crewId, past) }, null)
  return stepOfEntry(bench, crewId)
}

function leaving(heads: number) {
  const { bench, crewId } = withCrews(1)
  const personIds = bench.run({ run: (tx) => recruit(tx, crewId, Array(heads).fill({ name: 'Hand' })) }, null)
  bench.run(borrow, { crewId, name: 'Loan', cents: 100_000 })
  return timed(() => bench.run(leaveCrew, { crewId, personIds }))
}

function ledgerImport(months: number) {
  const { bench, crewId } = withCrews(1)
  const lines = Array.from({ length: months }, (_, at) => `${(at % 12) + 1},${1000 + Math.floor(at / 12)},25`)
  return timed(() => {
    const { items: entries } = ledger(['Month,Year,Amount', ...lines].join('\n'))
    bench.run(commitImport, { into: { crewId }, members: [], entries, crews: [] })
    assert.equal(bench.whole.ledger.size, months)
  })
}

function spacedWorkbook(megabytes: number) {
  const parts = workbookParts({ Crew: { rows: [['Name'], ['Spacer']] } })
  const sheet = 'xl/worksheets/sheet1.xml'
  const bytes = zipped({
    ...parts,
    [sheet]: parts[sheet]!.replace('<row', `${' '.repeat(megabytes * 1e6)}<row`),
  })
  return timed(() => readXlsx(bytes))
}

const rows = {
  'Twelve crews with five unpaid bills each: six decades in turn': unpaidDecades(),
  'Undo step of one entry, in a month of 5,000, 10,000 and 20,000': [5000, 10_000, 20_000].map(undoStep),
  'Undo step of one entry, after 3,000, 6,000 and 12,000 months': [3000, 6000, 12_000].map(undoStepAfter),
  '2,500, 5,000 and 10,000 rows leave an indebted crew': [2500, 5000, 10_000].map(leaving),
  'Import a ledger of 3,000, 6,000 and 12,000 months': [3000, 6000, 12_000].map(ledgerImport),
  'Read a workbook that holds 10, 20 and 40 MB of spaces': [10, 20, 40].map(spacedWorkbook),
}
console.log('| Job | Result |\n| --- | --- |')
for (const [label, figures] of Object.entries(rows)) console.log(`| ${label} | ${figures.join(', ')} |`)
