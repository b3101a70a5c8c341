import { type Collection, LIVE } from '../campaign/collections'
import { SCHEMAS } from '../campaign/schemas'
import type { AnyRecord, State } from '../campaign/state'
import type { Id } from '../core/fields'
import { byName } from '../core/lists'
import { referencesIn, targetsOf } from '../core/references'
import type { Pages } from './pages'
import { linkKey, linkKeysIn, RECORD_KINDS, type Target, targetsIn } from './targets'

const NO_KEYS: readonly string[] = []

/** The links in a record's own fields of text, such as its notes and its description. */
function keysOf(record: AnyRecord): readonly string[] {
  let keys = NO_KEYS
  for (const field in record) {
    const value: unknown = record[field as keyof AnyRecord]
    if (typeof value === 'string' && value.includes('[[')) keys = [...keys, ...linkKeysIn(value)]
  }
  return keys
}

/** The pages and records whose text links to `id`, then the records that refer to it, each by name. */
export function backlinksOf(state: State, pages: Pages, id: Id): Target[] {
  const targets = targetsIn(state, pages)
  const target = targets.byId(id)
  if (!target) return []
  const own: { name: string; aliases?: string[]; formerNames?: string[] } =
    (target.kind === 'pages' ? pages.get(id) : state[target.kind].get(id)) ?? target
  const names = new Set([own.name, ...(own.aliases ?? []), ...(own.formerNames ?? [])].map(linkKey))
  // Only a link with its id, or one that ends in one of its names, is worth looking up.
  const [start, ends] = [`${id} `, [...names]]
  function isHere(key: string, folder?: string): boolean {
    if (key.startsWith(start)) return true
    if (!ends.some((name) => key.endsWith(name))) return false
    const gap = key.indexOf(' ')
    return targets.find({ id: key.slice(0, gap) || null, name: key.slice(gap + 1) }, folder)?.id === id
  }
  const leadsHere = (keys: readonly string[], folder?: string): boolean =>
    keys.some((key) => isHere(key, folder))

  const linking = new Set<Id>()
  for (const page of pages.values()) if (leadsHere(page.links, page.folder)) linking.add(page.id)
  for (const kind of RECORD_KINDS)
    for (const record of state[kind].values()) if (leadsHere(keysOf(record))) linking.add(record.id)

  const referring = new Set<Id>()
  for (const kind of LIVE.filter((name) => targetsOf(SCHEMAS[name]).has(target.kind as Collection)))
    for (const record of state[kind].values()) {
      // What is deleted along with a record is a part of it, and is on its screen already.
      const refers = referencesIn(SCHEMAS[kind], record).some(
        (each) => each.id === id && each.onDelete !== 'deleteAlong',
      )
      if (refers && !linking.has(record.id)) referring.add(record.id)
    }
  return [linking, referring].flatMap((ids) =>
    byName([...ids].flatMap((each) => (each !== id && targets.byId(each)) || [])),
  )
}
