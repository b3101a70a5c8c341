import type { Id } from '../model/fields'
import { LIVE, type State } from '../model/state'
import { nameKey } from './collections'
import { isHiddenCrew } from './family'

/** The fields by which a record belongs to something, and is hidden with it. */
const OWNERS = ['id', 'crewId', 'fundId', 'holderId', 'shipId']

export const isHiddenWith = (ids: ReadonlySet<Id>, record: Record<string, unknown>): boolean =>
  record.hidden === true || OWNERS.some((field) => ids.has(record[field] as Id))

/** What the GM marked hidden, and all that belongs to it: sub-crews, their gear, and people who serve nowhere else. */
export function hiddenIds(state: State): Set<Id> {
  const ids = new Set<Id>()
  const seen = new Set<Id>()
  for (const crew of state.crews.values()) {
    if (isHiddenCrew(state, crew)) ids.add(crew.id)
    else for (const { personId } of crew.members) seen.add(personId)
  }
  for (const id of state.people.keys()) if (!seen.has(id)) ids.add(id)
  for (const name of LIVE)
    for (const record of state[name].values()) if (isHiddenWith(ids, record)) ids.add(record.id)
  // Deleted sub-crews come first, since other deleted things may have belonged to them.
  const buried = [...state.tombstones.values()]
  for (const { id, crewIds = [] } of [...buried.filter((each) => each.wasParty), ...buried])
    if (crewIds.length > 0 && crewIds.every((crewId) => ids.has(crewId))) ids.add(id)
  return ids
}

function namesOf(state: State, ids: ReadonlySet<Id>): { name: string; hidden: boolean }[] {
  const people = [...state.people.values()]
  const parties = [
    ...[state.factions, state.crews, state.contacts, state.ships, state.jobs].flatMap((each) => [
      ...each.values(),
    ]),
    ...[...state.tombstones.values()].filter((each) => each.wasParty),
    ...people.filter(({ id }) => !ids.has(id)),
    ...state.campaign.rules.styles,
  ]
  return [
    ...parties.map(({ id, name }) => ({ name, hidden: ids.has(id) })),
    ...people.flatMap((person) => person.contacts.filter((each) => each.hidden || !ids.has(person.id))),
  ]
}

// Word edges count only in scripts that put spaces between words.
const LETTER = '[\\p{sc=Latin}\\p{sc=Cyrillic}\\p{sc=Greek}\\p{N}]'

// Keyboards and word processors differ over these, and the name is the same whichever was typed.
const APOSTROPHES = /['’‘ʼ]/g
const GAPS = /[\s\-‐‑–]+/g

const withoutArticle = (name: string): string =>
  name
    .trim()
    .normalize()
    .replace(/^the\s+(?=\S)/i, '')

const bare = (name: string): string =>
  nameKey(withoutArticle(name)).replace(APOSTROPHES, "'").replace(GAPS, ' ')

const patternFor = (name: string): string =>
  withoutArticle(name)
    .replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&')
    .replace(GAPS, GAPS.source)
    .replace(APOSTROPHES, APOSTROPHES.source)

function anyOf(names: readonly string[], flags: string): RegExp {
  const choices = [...new Set(names)]
    .sort((a, b) => bare(b).length - bare(a).length)
    .map(patternFor)
    .join('|')
  return new RegExp(`(?<!${LETTER})(?:the\\s+)?(?:${choices})(?!${LETTER})`, flags)
}

/** Strikes the names of hidden things from other text, such as a bill called "Tribute to the Black Hand". */
export function censor(state: State, ids: ReadonlySet<Id>, standIn: string): (text: string) => string {
  const names = namesOf(state, ids)
  const open = [...new Set(names.filter((each) => !each.hidden).map((each) => each.name))]
  const known = new Set(open.map(bare))
  const secrets = names
    .filter(({ name, hidden }) => hidden && !known.has(bare(name)))
    .map((each) => each.name)
  if (secrets.length === 0) return (text) => text

  // A secret "Navy" must not spoil the "Royal Navy" that everyone knows.
  const secret = anyOf(secrets, 'iu')
  const pattern = anyOf([...secrets, ...open.filter((name) => secret.test(name.normalize()))], 'giu')
  return (text) => text.normalize().replace(pattern, (found) => (known.has(bare(found)) ? found : standIn))
}
