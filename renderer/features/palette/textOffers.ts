import { COLLECTION_FACTS } from '@shared/campaign/collections'
import type { Records } from '@shared/campaign/state'
import { capitalized } from '@shared/core/text/format'
import type { Snippet } from '@shared/search/snippet'
import type { TextHit } from '@shared/search/textIndex'
import { addressOf, kindText } from '@renderer/features/notes/public/places'
import { useCampaign } from '@renderer/stores/campaign'
import { usePages } from '@renderer/stores/pages'
import type { Offer } from '@renderer/ui/actions'
import { useAllText } from './allText'

export type TextOffer = Offer & { snippet?: Snippet }

/** Undefined for text that has no screen of its own and no crew. */
function offerOf({ collection, record, passage }: TextHit, query: string): Offer | undefined {
  const { words } = useCampaign()
  const { pages, targets } = usePages()
  const find = `?find=${encodeURIComponent(query)}`
  if (collection === 'campaign') return { label: 'Campaign notes', detail: 'Settings', at: '/settings' }
  if (collection === 'ledger') {
    const { fundId, month } = record as Records['ledger']
    return {
      label: words.name(fundId),
      detail: `Ledger · ${words.month(month)}`,
      at: `/ledger/${fundId}${find}`,
    }
  }
  if (collection === 'journal') {
    const { session, month = 0 } = (record as Records['journal']).lines[passage] ?? {}
    return { label: `Session ${session}`, detail: `Journal · ${words.month(month)}`, at: `/journal${find}` }
  }
  const target =
    targets.byId(record.id) ?? ('crewId' in record && record.crewId ? targets.byId(record.crewId) : undefined)
  if (!target) return undefined
  const folder = pages.get(target.id)?.folder
  if (target.kind === 'pages')
    return { label: target.name, detail: folder ? `Page · ${folder}` : 'Page', at: addressOf(target) + find }
  const detail =
    target.kind === collection ? kindText(target) : capitalized(COLLECTION_FACTS[collection].noun)
  return { label: target.name, detail, at: addressOf(target) }
}

/** One letter is in nearly every text, unless it is a word by itself, as in Chinese. */
export function textOffers(query: string, most: number): TextOffer[] {
  const offers: TextOffer[] = []
  if (/^[\p{sc=Latin}\d]?$/u.test(query)) return offers
  for (const hit of useAllText().search(query)) {
    const offer = offerOf(hit, query)
    if (offer && offers.push({ ...offer, snippet: hit.snippet }) === most) break
  }
  return offers
}
