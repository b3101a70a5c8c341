import { mentions } from '../core/lists'
import type { JournalLine } from '../journal/schema'
import { isStory } from '../journal/sentences'
import { partyAndFunds } from '../money/partyFunds'
import { gmLister, type Listing, playerLister, type Source } from '../players/listing'

/** As much of the listing as one session's recap reads. `source` needs the journal and those funds' ledgers. */
export function toldForRecap(source: Source, session: number, withSecrets: boolean = false): Listing {
  const gone = new Set(source.tombstones.keys())
  function isWanted({ session: when, event }: JournalLine): boolean {
    if (event.kind === 'jobUnsettled' || event.kind === 'sessionStarted') return when >= session
    if (when !== session || !isStory(event.kind)) return false
    // What has been deleted since is not reported. Opposition made for one fight is always deleted after it.
    return 'partyIds' in event || event.kind === 'jobSettled' || !mentions(event, gone)
  }
  const pages = [...(source.journal?.values() ?? [])].map((page) => ({
    ...page,
    lines: page.lines.filter(isWanted),
  }))
  const journal = new Map(pages.map((page) => [page.id, page]))
  const [narrowed, only] = [{ ...source, journal }, partyAndFunds(source)]
  return withSecrets ? gmLister(source).list(narrowed, only) : playerLister()(narrowed, only).state
}
