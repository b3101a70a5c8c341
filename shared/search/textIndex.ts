import type { Change, Records } from '../campaign/state'
import type { Id } from '../core/fields'
import { searchKey } from '../core/lists'
import type { Targets } from '../notes/targets'
import { passagesOf, plainText, type Searched, SEARCHED } from './passages'
import { type Snippet, snippetOf } from './snippet'
import { mayHold, type Trigrams, trigramsOf } from './trigrams'

type Held = NonNullable<Change['after']>

interface Indexed {
  record: Held
  /** One search key for each passage. */
  keys: string[]
  trigrams: Trigrams
  linkIds: Id[]
}

export interface TextHit {
  collection: Searched
  record: Held
  /** Which of a journal page's lines, or of a ledger page's entries. */
  passage: number
  snippet: Snippet
}

function namesIn(collection: Change['collection'], record: Held | null): Map<Id, string> {
  const named = collection === 'pageIndex' && record ? (record as Records['pageIndex']).pages : [record]
  return new Map(named.flatMap((each) => (each && 'name' in each ? [[each.id, each.name]] : [])))
}

/** Finds words anywhere in a campaign's text, also inside longer words, whatever their case and accents. */
export class TextIndex {
  private readonly records = new Map(SEARCHED.map((name) => [name, new Map<Id, Indexed>()]))
  /** Indexing is put off until `catchUp`, so that no edit waits for it. */
  private readonly waiting = new Map<string, [Searched, Held]>()
  private readonly renamed = new Set<Id>()

  /** `byId` gives today's names for links. */
  constructor(private readonly byId: Targets['byId']) {}

  add(collection: Searched, record: Held): void {
    this.waiting.set(`${collection}/${record.id}`, [collection, record])
  }

  /** Takes a step's changes, or an undo's. */
  follow(changes: readonly Change[]): void {
    for (const { collection, id, before, after } of changes) {
      const [was, is] = [namesIn(collection, before), namesIn(collection, after)]
      for (const each of [...was.keys(), ...is.keys()])
        if (was.get(each) !== is.get(each)) this.renamed.add(each)
      this.records.get(collection)?.delete(id)
      this.waiting.delete(`${collection}/${id}`)
      if (after && this.records.has(collection)) this.add(collection, after)
    }
  }

  /** A link is indexed by its record's name. */
  private followRenames(): void {
    if (this.renamed.size === 0) return
    for (const [collection, records] of this.records)
      for (const { record, linkIds } of records.values())
        if (linkIds.some((id) => this.renamed.has(id))) this.add(collection, record)
    this.renamed.clear()
  }

  /** Indexes what waits. False if it had to stop first. */
  catchUp(mustStop: () => boolean = () => false): boolean {
    this.followRenames()
    for (const [place, [collection, record]] of this.waiting) {
      const linkIds: Id[] = []
      const keys = passagesOf(collection, record).map(
        (passage) => passage && searchKey(this.plain(passage, linkIds)),
      )
      if (keys.some(Boolean))
        this.records.get(collection)?.set(record.id, { record, keys, trigrams: trigramsOf(keys), linkIds })
      this.waiting.delete(place)
      if (mustStop()) break
    }
    return this.waiting.size === 0
  }

  /** Passages with the words as they were typed come first, then those with all of them anywhere. */
  *search(query: string): Generator<TextHit> {
    const words = searchKey(query).split(/\s+/).filter(Boolean)
    const phrase = words.join(' ')
    if (phrase) yield* this.holding([phrase], words, null)
    if (words.length > 1)
      yield* this.holding(
        words.toSorted((a, b) => b.length - a.length),
        words,
        phrase,
      )
  }

  private *holding(
    wanted: readonly string[],
    words: readonly string[],
    except: string | null,
  ): Generator<TextHit> {
    const isLikely = mayHold(wanted)
    for (const [collection, records] of this.records)
      for (const { record, keys, trigrams } of records.values()) {
        if (!isLikely(trigrams)) continue
        for (const [passage, key] of keys.entries()) {
          if (!wanted.every((word) => key.includes(word)) || (except && key.includes(except))) continue
          const text = this.plain(passagesOf(collection, record)[passage] ?? '', [])
          yield {
            collection,
            record,
            passage,
            snippet: snippetOf(text, key, key.indexOf(wanted[0] ?? ''), words),
          }
        }
      }
  }

  private plain(passage: string, linkIds: Id[]): string {
    return plainText(passage, {
      find: ({ id }) => {
        if (id) linkIds.push(id)
        return id ? this.byId(id) : undefined
      },
    })
  }
}
