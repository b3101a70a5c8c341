import { COLLECTION_FACTS } from '../campaign/collections'
import type { State } from '../campaign/state'
import type { Id } from '../core/fields'
import { byAge, groupBy, hasFields, searchKey } from '../core/lists'
import { capitalized, listText } from '../core/text/format'
import { pageIn } from '../notes/pages'
import { toldText } from '../notes/told'
import { type HoldBack, holdBack, type NameSource } from './holdBack'
import type { Visibility } from './kinds'
import { isUnchanged, type Readings, tracked } from './tracking'
import type { HeldText } from './view'
import { type Named, namedIn, type NamedRecord, publicName } from './visibility'

/** How one record appears. */
export interface Shown {
  visibility: Visibility
  /** Inside a sentence. */
  name: string
  /** Standing alone. */
  title: string
  /** Stands for it in addresses and lists, if it has a visibility of its own. Made from its title. */
  key: string
}

/** Which records the players see, by what names, and which texts are held back from them. */
export interface Disclosure {
  named: ReadonlyMap<Id, Named>
  /** Lacks all that is Secret. */
  shown: ReadonlyMap<Id, Shown>
  pageIndex: NameSource['pageIndex']
  holding: HoldBack
  heldNames: HeldText[]
  readings: Readings
}

export const slugOf = (title: string): string =>
  searchKey(title)
    .normalize()
    .match(/[\p{L}\p{N}]+/gu)
    ?.join('-') ?? 'unnamed'

/** Namesakes are numbered among those that are shown, so a gap never tells of a secret one. */
export function withKeys(named: ReadonlyMap<Id, Named>, shown: Map<Id, Shown>): Map<Id, Shown> {
  const counts = new Map<string, number>()
  const keyed: NamedRecord[] = []
  for (const { record } of named.values()) if (record.visibility && shown.has(record.id)) keyed.push(record)
  for (const { id } of byAge(keyed)) {
    const each = shown.get(id) as Shown
    const slug = slugOf(each.title)
    const family = `${named.get(id)?.collection} ${slug}`
    const count = (counts.get(family) ?? 0) + 1
    counts.set(family, count)
    each.key = count === 1 ? slug : `${slug}.${count}`
  }
  return shown
}

/** No name or visibility rests on any number but a row's `count`, and most changes at the table are to numbers. */
function isSameButFigures(was: unknown, is: unknown): boolean {
  if (was === is || (typeof was === 'number' && typeof is === 'number')) return true
  if (!hasFields(was) || !hasFields(is) || was.count !== is.count) return false
  const keys = Object.keys(was)
  return (
    keys.length === Object.keys(is).length &&
    keys.every((key) => key in is && isSameButFigures(was[key], is[key]))
  )
}

/** Gives `previous` back if nothing that it rests on has changed. The records in its `named` may then have old figures. */
export function disclosureOf(whole: NameSource, previous?: Disclosure): Disclosure {
  const { pageIndex } = whole
  if (previous && isUnchanged(previous.readings, whole, isSameButFigures)) return previous
  const readings: Readings = new Map()
  const state = tracked(whole, readings)
  const named = namedIn(state)
  const holding = holdBack(state, named, previous?.holding)
  const shown = new Map<Id, Shown>()
  const heldNames: HeldText[] = []
  for (const [id, each] of named) {
    const { visibility, rule, collection, record } = each
    if (visibility === 'secret') continue
    const text = publicName(each)
    const secretIds = holding.secretsIn(text)
    if (text && secretIds.length === 0) shown.set(id, { visibility, name: text, title: text, key: '' })
    else {
      shown.set(id, { visibility, name: rule.standIn, title: capitalized(rule.standIn), key: '' })
      const label = collection ? `${capitalized(COLLECTION_FACTS[collection].noun)}’s name` : 'A name'
      if (text) heldNames.push({ text, secretIds, label, address: rule.address(record) })
    }
  }
  return { named, shown: withKeys(named, shown), pageIndex, holding, heldNames, readings }
}

/** A text as the players would read it, which is what is held back or released. */
export const asTold = (typed: string, state: State, { shown, pageIndex, holding }: Disclosure): string =>
  toldText(typed, {
    state,
    pageIndex: () => pageIndex,
    nameOf: (id) => shown.get(id)?.name,
    isHeld: (text) => holding.secretsIn(text).length > 0,
  })

/** For the GM. It gives the word to look for, where that is not the secret's present name. */
export function whyHeld(text: string, { named, pageIndex, holding }: Disclosure): string {
  const secrets = [...groupBy(holding.namesIn(text), ({ id }) => id)].map(([id, found]) => {
    const page = pageIn(pageIndex, id)
    const { record, collection } = page ? { record: page, collection: null } : (named.get(id) as Named)
    const clue = found.some(({ name }) => name === record.name) ? undefined : found[0]
    const hints = [clue && `“${clue.name}”`, collection === 'tombstones' && 'deleted'].filter(Boolean)
    return hints.length > 0 ? `${record.name} (${hints.join(', ')})` : record.name
  })
  return secrets.length > 0 ? `It gives away a secret about ${listText([...new Set(secrets)], 3)}.` : ''
}
