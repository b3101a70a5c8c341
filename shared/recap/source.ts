import { mentions } from '../core/lists'
import { inPageOrder } from '../journal/pages'
import type { EventKind, JournalLine } from '../journal/schema'
import { isStory } from '../journal/sentences'
import { partyAndFunds } from '../money/partyFunds'
import { gmLister, type Listing, playerLister, type Source } from '../players/listing'
import { unsettledEntries, unsettledLines } from './unsettled'

/**
 * These stand though something that they name is gone: opposition made for one fight is always deleted after it, and a
 * deleted job leaves what came of it.
 */
const OUTLASTING: EventKind[] = ['jobSettled', 'reputationChanged', 'goalMoved']

/** As much of the listing as one session's recap reads. `source` needs the journal and those funds' ledgers. */
export function toldForRecap(source: Source, session: number, withSecrets: boolean = false): Listing {
  const gone = new Set(source.tombstones.keys())
  const pages = inPageOrder(source.journal?.values() ?? [])
  const undone = unsettledLines(pages.flatMap(({ lines }) => lines))
  function isWanted(line: JournalLine): boolean {
    const { session: when, event } = line
    if (event.kind === 'sessionStarted') return when >= session
    if (when !== session || !isStory(event.kind) || undone.has(line)) return false
    // What has been deleted since is not reported.
    return 'partyIds' in event || OUTLASTING.includes(event.kind) || !mentions(event, gone)
  }
  const journal = new Map(pages.map((page) => [page.id, { ...page, lines: page.lines.filter(isWanted) }]))
  const months = [...(source.ledger?.values() ?? [])]
  const offset = unsettledEntries(months)
  const ledger = new Map(
    months.map((page) => [page.id, { ...page, entries: page.entries.filter((each) => !offset.has(each)) }]),
  )
  const [narrowed, only] = [{ ...source, journal, ledger }, partyAndFunds(source)]
  const needs = { only, skipsForecasts: true }
  return withSecrets ? gmLister(source).list(narrowed, needs) : playerLister()(narrowed, needs).state
}
