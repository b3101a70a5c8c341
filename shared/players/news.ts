import { hashOf } from '../core/hash'
import type { ListedLine } from '../journal/players'
import { entriesIn } from './contents'
import type { Listing } from './listing'
import type { Marks } from './schema'

/** What a published page has that the last one had not. */
export interface News {
  /** By address, such as "jobs/the-long-haul". */
  entries: Record<string, 'New' | 'Changed'>
  /** Places in the journal, of lines of the story. */
  lines: number[]
}

const hashes = new WeakMap<object, number>()

function markOf(listed: object): number {
  const mark = hashes.get(listed) ?? hashOf(JSON.stringify(listed))
  hashes.set(listed, mark)
  return mark
}

const lineMark = ({ text }: ListedLine): number => hashOf(text)

/** Enough of a listing to tell later what has changed. Lines of earlier game sessions are simply old. */
export function marksOf(listing: Listing): Marks {
  const { session } = listing.campaign
  return {
    session,
    entries: entriesIn(listing).map(({ path, entry }) => [hashOf(`${path}/${entry.key}`), markOf(entry)]),
    lines: listing.journal.filter((line) => line.isStory && line.session === session).map(lineMark),
  }
}

export function newsSince(last: Marks, listing: Listing): News {
  const earlier = new Map(last.entries)
  const entries: News['entries'] = {}
  for (const { path, entry } of entriesIn(listing)) {
    const address = `${path}/${entry.key}`
    const mark = earlier.get(hashOf(address))
    if (mark !== markOf(entry)) entries[address] = mark === undefined ? 'New' : 'Changed'
  }

  // Counted, since a line such as "Round 2 began." comes again.
  const told = new Map<number, number>()
  for (const mark of last.lines) told.set(mark, (told.get(mark) ?? 0) + 1)
  const lines = listing.journal.flatMap((line, index) => {
    if (!line.isStory) return []
    if (line.session !== last.session) return line.session > last.session ? index : []
    const left = told.get(lineMark(line)) ?? 0
    told.set(lineMark(line), left - 1)
    return left > 0 ? [] : index
  })
  return { entries, lines }
}
