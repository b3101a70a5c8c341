import type { Change } from '@shared/campaign/state'

/** A record whose JSON is longer than this is stored in an undo step as the part that changed. */
const LARGE = 4096

/** What lies between the `start` characters and the `end` characters that a record's JSON kept. */
interface Splice {
  start: number
  end: number
  before: string
  after: string
}

type Spliced = Pick<Change, 'collection' | 'id'> & { splice: Splice }
export type Side = 'before' | 'after'

function spliceOf(before: string, after: string): Splice {
  const shorter = Math.min(before.length, after.length)
  let [start, end] = [0, 0]
  while (start < shorter && before.charCodeAt(start) === after.charCodeAt(start)) start++
  while (
    end < shorter - start &&
    before.charCodeAt(before.length - 1 - end) === after.charCodeAt(after.length - 1 - end)
  )
    end++
  return {
    start,
    end,
    before: before.slice(start, before.length - end),
    after: after.slice(start, after.length - end),
  }
}

const written = new WeakMap<object, string>()

/** A step needs each record's JSON for the record itself, for its undo and for the campaign's size. */
export function jsonOf(record: Change[Side]): string | null {
  if (!record) return null
  const json = written.get(record) ?? JSON.stringify(record)
  written.set(record, json)
  return json
}

/** An undo step's changes as text, whose size follows what changed and not the size of the records. */
export function packChanges(changes: readonly Change[]): string {
  const packed = changes.map(({ collection, id, ...sides }) => {
    const [before, after] = [jsonOf(sides.before), jsonOf(sides.after)]
    return before && after && before.length > LARGE
      ? JSON.stringify({ collection, id, splice: spliceOf(before, after) } satisfies Spliced)
      : `{"collection":"${collection}","id":${JSON.stringify(id)},"before":${before},"after":${after}}`
  })
  return `[${packed.join()}]`
}

function unspliced({ splice, ...key }: Spliced, stored: string = '', side: Side): Change {
  const { start, end } = splice
  if (stored.slice(start, stored.length - end) !== splice[side])
    throw new Error('That step of the undo history does not fit the stored campaign.')
  const recordAt = (at: Side): Change[Side] =>
    JSON.parse(stored.slice(0, start) + splice[at] + stored.slice(stored.length - end))
  return { ...key, before: recordAt('before'), after: recordAt('after') }
}

/** `load` gives records' JSON as it is stored now, which is their `side` of the step. */
export async function unpackChanges(
  text: string,
  side: Side,
  load: (records: Pick<Change, 'collection' | 'id'>[]) => Promise<(string | undefined)[]>,
): Promise<Change[]> {
  const packed: (Change | Spliced)[] = JSON.parse(text)
  const spliced = packed.filter((each) => 'splice' in each)
  const stored = await load(spliced)
  const texts = new Map(spliced.map((each, index) => [each, stored[index]]))
  return packed.map((each) => ('splice' in each ? unspliced(each, texts.get(each), side) : each))
}
