import { LIVE, type LiveCollection } from '../campaign/collections'
import { SCHEMAS } from '../campaign/schemas'
import type { AnyRecord, State } from '../campaign/state'
import type { Id } from '../core/fields'
import { byName } from '../core/lists'
import { referencesIn, targetsOf } from '../core/references'
import type { Pages } from './pages'
import {
  linkKeysIn,
  linksOfKeys,
  type Nameable,
  nameKeysOf,
  RECORD_KINDS,
  type Target,
  targetsIn,
} from './targets'

const answers = new WeakMap<object, Map<string, unknown>>()

/** Backlinks are asked for again after every change, which leaves most collections as they were. */
function remembered<Answer>(collection: object, question: string, find: () => Answer): Answer {
  const known = answers.get(collection) ?? new Map<string, unknown>()
  answers.set(collection, known)
  if (!known.has(question)) known.set(question, find())
  return known.get(question) as Answer
}

interface Linking {
  id: Id
  links: string
  folder?: string
}

/** The records with links in their own fields of text, such as their notes and descriptions. */
function withLinks(records: Iterable<AnyRecord>): Linking[] {
  const found: Linking[] = []
  function read(id: Id, value: unknown): void {
    if (typeof value === 'string' && value.includes('[[')) found.push({ id, links: linkKeysIn(value) })
  }
  for (const record of records) {
    for (const field in record) read(record.id, record[field as keyof AnyRecord])
    if ('outcome' in record) read(record.id, record.outcome?.note)
  }
  return found
}

/** As a value or as a key, however deep. Far quicker than following a schema, which is then needed for few records. */
function holds(value: unknown, id: Id): boolean {
  if (typeof value !== 'object' || value === null) return value === id
  return Object.hasOwn(value, id) || Object.values(value).some((each) => holds(each, id))
}

/** What is deleted along with a record is a part of it, and is on its screen already. */
function referringIn(state: State, kind: LiveCollection, id: Id): Id[] {
  const refers = (record: AnyRecord): boolean =>
    holds(record, id) &&
    referencesIn(SCHEMAS[kind], record).some((each) => each.id === id && each.onDelete !== 'deleteAlong')
  return remembered(state[kind], id, () =>
    [...state[kind].values()].filter(refers).map((record) => record.id),
  )
}

/** The pages and records whose text links to `id`, then the records that refer to it, each by name. */
export function backlinksOf(state: State, pages: Pages, id: Id): Target[] {
  const targets = targetsIn(state, pages)
  const kind = targets.byId(id)?.kind
  if (!kind) return []
  const names = nameKeysOf((kind === 'pages' ? pages : state[kind]).get(id) as Nameable).flat()
  // Only a link with its id, or one that ends in one of its names, is worth looking up.
  const signs = [`${id} `, ...names.map((name) => `${name}\n`)]
  const mayLeadHere = ({ links }: Linking): boolean => signs.some((sign) => links.includes(sign))
  const leadsHere = ({ links, folder }: Linking): boolean =>
    linksOfKeys(links).some(
      (link) =>
        (link.id === id || names.some((name) => link.name.endsWith(name))) &&
        targets.find(link, folder)?.id === id,
    )

  const candidates: Linking[] = [
    ...remembered(pages, signs.join(''), () => [...pages.values()].filter(mayLeadHere)),
    ...RECORD_KINDS.flatMap((each) =>
      remembered(state[each], '', () => withLinks(state[each].values())),
    ).filter(mayLeadHere),
  ]
  const linking = new Set(candidates.filter(leadsHere).map((each) => each.id))
  const referrers = LIVE.filter((each) => kind !== 'pages' && targetsOf(SCHEMAS[each]).has(kind))
  const referring = new Set(
    referrers.flatMap((each) => referringIn(state, each, id)).filter((each) => !linking.has(each)),
  )
  return [linking, referring].flatMap((ids) =>
    byName([...ids].flatMap((each) => (each !== id && targets.byId(each)) || [])),
  )
}
