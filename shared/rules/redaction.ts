import type { Id } from '../model/fields'
import type { JournalLine, JournalPage } from '../model/journal'
import { type AnyRecord, assemble, type Collection, LIVE, type Records, type State } from '../model/state'
import { UNNAMED } from '../text/words'
import { mentions, nameKey } from './collections'
import { lineage } from './family'

/** The campaign as players may see it. Every screen, PDF and recap of the player view reads this alone. */
export interface Redaction {
  state: State
  /** Redacts archived records in the same way. */
  records<Name extends Collection>(
    collection: Name,
    records: ReadonlyMap<Id, Records[Name]>,
  ): ReadonlyMap<Id, Records[Name]>
}

type Fields = Record<string, unknown>
const isFields = (value: unknown): value is Fields => typeof value === 'object' && value !== null

/** The fields by which a record belongs to something, and is hidden with it. */
const OWNERS = ['id', 'crewId', 'fundId', 'holderId', 'shipId']
/** The fields that hold words a GM typed. */
const TYPED = new Set([
  'name',
  'note',
  'category',
  'motivator',
  'religion',
  'text',
  'creditor',
  'client',
  'target',
])

const belongsTo = (ids: ReadonlySet<Id>, record: Fields): boolean =>
  record.hidden === true || OWNERS.some((field) => ids.has(record[field] as Id))

function hiddenIds(state: State): Set<Id> {
  const ids = new Set<Id>()
  const seen = new Set<Id>()
  for (const crew of state.crews.values())
    if (lineage(state, crew).some((each) => each.hidden)) ids.add(crew.id)
  for (const crew of state.crews.values())
    if (!ids.has(crew.id)) for (const { personId } of crew.members) seen.add(personId)
  for (const id of state.people.keys()) if (!seen.has(id)) ids.add(id)
  for (const name of LIVE)
    for (const record of state[name].values()) if (belongsTo(ids, record)) ids.add(record.id)
  return ids
}

/** Finds the names of hidden things in other text, such as a bill called "Tribute to the Black Hand". */
function secretNames(state: State, ids: ReadonlySet<Id>): RegExp | null {
  const named = [state.factions, state.crews, state.contacts, state.tombstones, state.people].flatMap(
    (each) => [...each.values()],
  )
  const personal = [...state.people.values()].flatMap((person) => person.contacts)
  const known = new Set(named.filter((each) => !ids.has(each.id)).map((each) => nameKey(each.name)))
  const secrets = [
    ...named.filter((each) => ids.has(each.id) && !('count' in each)),
    ...personal.filter((each) => each.hidden),
  ]
    .map((each) => nameKey(each.name))
    .filter((name) => !known.has(name))
    .flatMap((name) => [name, name.replace(/^the\s+(?=\S+\s+\S)/, '')])
    .sort((a, b) => b.length - a.length)
    .map((name) => name.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&'))
  // Word edges count only in scripts that put spaces between words.
  const letter = '[\\p{sc=Latin}\\p{sc=Cyrillic}\\p{sc=Greek}\\p{N}]'
  return secrets.length
    ? new RegExp(`(?<!${letter})(?:${[...new Set(secrets)].join('|')})(?!${letter})`, 'giu')
    : null
}

export function redact(full: State): Redaction {
  const ids = hiddenIds(full)
  const names = secretNames(full, ids)

  function scrub(value: unknown, field: string = '', owner: Fields = {}): unknown {
    if (typeof value === 'string') {
      if (field === 'notes' || (field === 'note' && owner.shared !== true)) return ''
      return names && TYPED.has(field) ? value.normalize().replace(names, UNNAMED) : value
    }
    if (Array.isArray(value))
      return value.filter((item) => !isSecretItem(item)).map((item) => scrub(item, field))
    if (!isFields(value)) return value
    const entries = Object.entries(value).filter(([key]) => !ids.has(key))
    return Object.fromEntries(entries.map(([key, each]) => [key, scrub(each, key, value)]))
  }

  const isSecretItem = (item: unknown): boolean =>
    isFields(item) &&
    (item.hidden === true ||
      ids.has(item.factionId as Id) ||
      ids.has(item.crewId as Id) ||
      ids.has(item.shipId as Id))

  const isPublicLine = ({ event }: JournalLine): boolean =>
    !mentions(event, ids) && !(event.kind === 'noteWritten' && !event.shared)

  function visible(collection: Collection, records: Iterable<AnyRecord>): AnyRecord[] {
    return [...records].flatMap((record) => {
      if (collection !== 'journal') return belongsTo(ids, record) ? [] : [scrub(record) as AnyRecord]
      return [scrub({ ...record, lines: (record as JournalPage).lines.filter(isPublicLine) }) as AnyRecord]
    })
  }

  const campaign = { ...full.campaign, notes: '', name: scrub(full.campaign.name, 'name') as string }
  return {
    state: assemble(campaign, LIVE, (name) => visible(name, full[name].values())),
    records: <Name extends Collection>(collection: Name, records: ReadonlyMap<Id, Records[Name]>) =>
      new Map(visible(collection, records.values()).map((record) => [record.id, record as Records[Name]])),
  }
}
