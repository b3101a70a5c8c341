import type { Words } from '../../campaign/words'
import { groupBy, sum } from '../../core/lists'
import { countText, headsText, listText, numberText } from '../../core/text/format'
import type { JournalEvent } from '../../journal/schema'
import { MOST_NAMES, ROLL_LABELS } from './rolls'

type Rolled = JournalEvent<'membersRolled'>
type Row = Rolled['rows'][number]

const MOST_TOTALS = 6
const headsIn = (row: Row): number => sum(row.tally, ({ heads }) => heads)

function rowText(row: Row, words: Words): string {
  const heads = headsIn(row)
  const totals =
    heads > MOST_TOTALS
      ? `${row.tally[0]?.total} to ${row.tally.at(-1)?.total}`
      : row.tally.flatMap((each) => Array<number>(each.heads).fill(each.total)).join(', ')
  const some = row.failed > 0 && row.failed < heads ? `${numberText(row.failed)} of ` : ''
  const verdict = row.failed > 0 ? 'failed' : 'passed'
  const against = `${row.against ? `${row.against} ` : ''}${numberText(row.target)}`
  return `${some}${headsText(words.name(row.personId), heads)} ${verdict} (${totals} against ${against})`
}

/** Rows that were split from one another read as one. */
function rejoined(rows: readonly Row[], words: Words): Row[] {
  const alike = groupBy(rows, (row) => JSON.stringify([words.name(row.personId), row.against, row.target]))
  return [...alike.values()].map((same) => ({
    ...(same[0] as Row),
    tally: same.flatMap(({ tally }) => tally).sort((a, b) => a.total - b.total),
    failed: sum(same, ({ failed }) => failed),
  }))
}

/** The count first, then the rows by name, those with failures before the rest. */
export function ownRollsText({ crewId, roll, rows }: Rolled, words: Words): string {
  const failed = sum(rows, (row) => row.failed)
  const failuresFirst = rejoined(rows, words).sort((a, b) => Math.sign(b.failed) - Math.sign(a.failed))
  const details = listText(
    failuresFirst.map((row) => rowText(row, words)),
    MOST_NAMES,
  )
  const count = `${numberText(failed)} of ${countText(sum(rows, headsIn), 'roll')} failed`
  return `${words.name(crewId)}, ${ROLL_LABELS[roll]}: ${count}. ${details}.`
}
