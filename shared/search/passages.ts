import { type Collection, LIVE } from '../campaign/collections'
import type { Campaign } from '../campaign/schema'
import { SCHEMAS } from '../campaign/schemas'
import type { AnyRecord, Records } from '../campaign/state'
import { mapTexts } from '../core/references'
import { wordedPictures } from '../notes/markdown/pictures'
import { plainLinks, type Targets } from '../notes/targets'

/** The texts in records that load on demand. Each line or entry has its place, so that a hit can name it. */
const ARCHIVES = {
  pageTexts: ({ text }: Records['pageTexts']) => [text],
  // A posted entry is found in its ledger, where its note may have been corrected since.
  journal: ({ lines }: Records['journal']) =>
    lines.map(({ event }) => ('note' in event && event.kind !== 'entryPosted' ? event.note : '')),
  ledger: ({ entries }: Records['ledger']) => entries.map(({ note }) => note),
}

export type Searched = Collection | 'campaign'

/** These hold only copies of text that is found elsewhere, or that the app wrote. */
const UNSEARCHED: readonly Collection[] = ['tombstones', 'releases', 'reopenings', 'upkeepChanges', 'prompts']

/** In the order of their hits: what the GM wrote at length comes before the books. */
export const SEARCHED: readonly Searched[] = [
  'pageTexts',
  'campaign',
  ...LIVE.filter((name) => !UNSEARCHED.includes(name)),
  'journal',
  'ledger',
]

/** What the GM typed into a record. Its schema says which fields those are, so a new subject needs nothing here. */
export function passagesOf(collection: Searched, record: AnyRecord | Campaign): string[] {
  if (collection === 'campaign') return [(record as Campaign).notes]
  if (collection in ARCHIVES)
    return (ARCHIVES[collection as keyof typeof ARCHIVES] as (record: AnyRecord) => string[])(
      record as AnyRecord,
    )
  const texts: string[] = []
  // A name is found as the record itself, and a member's `source` is what an imported file was known by.
  mapTexts(
    SCHEMAS[collection],
    { ...record, name: '', ...('source' in record && { source: null }) },
    (text) => {
      if (text) texts.push(text)
      return text
    },
  )
  return [texts.join(' · ')]
}

const MARKS = /\*+|==|%%|~~|`+|^[ \t>]*(?:#+ |[-*+] (?:\[.\] )?|> ?|-{3,}$)/gm

/** As a reader sees it: on one line, with names for links and without Markdown's marks. */
export function plainText(text: string, targets: Pick<Targets, 'find'>): string {
  const shown = text.includes('](picture:') ? wordedPictures(text) : text
  return plainLinks(shown, targets)
    .replace(MARKS, '')
    .replace(/\s{2,}|[^\S ]/g, ' ')
    .trim()
}
