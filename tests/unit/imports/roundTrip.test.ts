import fc from 'fast-check'
import { expect, it } from 'vitest'
import { withoutKnown } from '@shared/imports/commands/known'
import { mergedPerson } from '@shared/imports/commands/merge'
import { readImportFile } from '@shared/formats/importFile'
import { proposeLayout } from '@shared/formats/sheets/layout'
import { readLedger } from '@shared/formats/sheets/ledger'
import { readRoster } from '@shared/formats/sheets/roster'
import { ledgerCsv, rosterCsv } from '@shared/formats/sheets/write'
import { LIMITS } from '@shared/core/limits'
import { blankPerson } from '@shared/crews/blank'
import { FLUENCIES } from '@shared/crews/kinds'
import { COMMON_MONTHS } from '@shared/time/calendar'
import { nameKey } from '@shared/core/lists'

const RUNS = { seed: 6, numRuns: 400 }
const AWKWARD =
  'Ada|São Ж 龍 🚀|=1+1|-|+|@x|#N/A|# |\'|"|,|;| |Total|total for |Balance|Sum|Name|Amount|Income|×3|x2|(2)|(broken)|none|1,800|007|/|sep=|Opening balance'
const textOf = (pieces: string[]) =>
  fc.array(fc.constantFrom(...pieces), { maxLength: 3 }).map((parts) => parts.join('').trim())
const line = textOf(AWKWARD.split('|'))
const name = line.filter(Boolean)
const score = fc.oneof(fc.nat(12), fc.nat(LIMITS.score))
const named = <Item extends { name: string }>(item: fc.Arbitrary<Item>) =>
  fc.uniqueArray(item, { maxLength: 3, selector: (each) => nameKey(each.name) })

const person = fc
  .record({
    name,
    count: fc.integer({ min: 1, max: 4 }),
    st: score,
    dx: score,
    iq: score,
    ht: score,
    will: fc.option(score),
    hp: fc.option(score),
    speed: fc.option(fc.nat(200).map((eighths) => eighths / 8)),
    move: fc.option(score),
    lc: fc.nat(4),
    languages: named(fc.record({ name, level: fc.constantFrom(...FLUENCIES), withheld: fc.boolean() })),
    cultures: named(fc.record({ name, withheld: fc.boolean() })),
  })
  .map((fields) => ({ ...blankPerson('', ''), ...fields }))

async function sheetOf(csv: string) {
  const file = await readImportFile('export.csv', new TextEncoder().encode(csv))
  const grid = (file as Extract<typeof file, { kind: 'sheets' }>).sheets[0]!
  return [grid, proposeLayout(grid)!] as const
}

it('reads an exported roster back equal', () =>
  fc.assert(
    fc.asyncProperty(fc.array(person, { minLength: 1, maxLength: 6 }), async (people) => {
      const { items, problems } = readRoster(...(await sheetOf(rosterCsv(people))))
      expect(problems).toEqual([])
      expect(items.map((item) => mergedPerson(blankPerson('', ''), item))).toEqual(people)
    }),
    RUNS,
  ))

const calendar = fc.record({
  monthNames: fc.constantFrom([...COMMON_MONTHS], ['Thaw', 'High Sun', 'São'], ['2', '1', 'Total']),
  startMonth: fc.nat(2),
  startYear: fc.constantFrom(-1, 0, 24, 3025),
})
const entry = fc.record({
  month: fc.integer({ min: -30, max: 30 }),
  cents: fc.oneof(fc.constantFrom(0, 100, 200, -100), fc.integer({ min: -LIMITS.cents, max: LIMITS.cents })),
  category: line,
  note: textOf([...AWKWARD.split('|'), '\n', '\t']),
})

it('reads an exported ledger back equal', () =>
  fc.assert(
    fc.asyncProperty(calendar, fc.array(entry, { minLength: 1, maxLength: 6 }), async (calendar, entries) => {
      const [grid, layout] = await sheetOf(ledgerCsv(calendar, entries))
      const reading = readLedger(
        grid,
        layout,
        { calendar, month: 30, currency: '$' },
        { laterMonths: 'report' },
      )
      expect(reading).toEqual({ items: entries, problems: [], doubts: [], leftOut: [] })
    }),
    RUNS,
  ))

it('writes formulas as text and amounts as numbers', () => {
  const entries = [{ month: 0, cents: -5, category: '@cmd', note: '=SUM(A1);2' }]
  expect(ledgerCsv({ monthNames: ['Thaw'], startMonth: 0, startYear: -3 }, entries)).toBe(
    '\ufeffMonth,Year,Amount,Category,Note\r\nThaw,-3,-0.05,\'@cmd,"\'=SUM(A1);2"\r\n',
  )
})

it('skips only as many equal entries as the ledger has', () => {
  const fee = { month: 2, cents: -100, category: 'Fees', note: '' }
  const earlier = { ...fee, month: 1 }
  expect(withoutKnown([{ ...fee, month: null }, fee, earlier], [fee], 2)).toEqual([fee, earlier])
})
