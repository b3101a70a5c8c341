import { DEFAULT_RULES } from '../campaign/defaults'
import type { State, WholeCampaign } from '../campaign/state'
import type { Id } from '../core/fields'
import { groupBy } from '../core/lists'
import { withoutSecrets } from '../notes/markdown/secrets'
import type { Page } from '../notes/schema'
import { trueNameOnRoster } from '../people/npcs'
import { blankShip } from '../ships/commands/roles'
import { nameFinder, type SecretName } from './nameFinder'
import { nicknamesIn, partsOf } from './nameParts'
import { stemsOf } from './nameWords'
import type { Naming } from './kinds'
import { namesOfPage, unknownAmong } from './pageNames'
import { type Named, namingOf, publicName } from './visibility'

/** Players can read these in the manual, so holding one back would only point at the secret. */
const BUILT_IN = new Set([
  ...blankShip('', '', 1).stations.map(({ name }) => name),
  ...DEFAULT_RULES.scales.map(({ name }) => name),
  ...DEFAULT_RULES.styles.flatMap(({ name, effect }) => [name, effect]),
])

/** All that says whether a text is held back. */
export type NameSource = State & Pick<WholeCampaign, 'pageIndex'>

export interface HoldBack {
  /** The secrets for whose sake a text is held back. Empty if the players may read it. */
  secretsIn(text: string): readonly Id[]
  /** The names in it that give them away. */
  namesIn(text: string): readonly SecretName[]
  /** Equal for two that give the same answers. */
  signature: string
}

const keys = new WeakMap<object, [name: string, key: string]>()

/** The same for every form of one name. Remembered for its record, since each change asks for all names. */
function keyOf(name: string, owner: object): string {
  const known = keys.get(owner)
  if (known?.[0] === name) return known[1]
  const key = stemsOf(name).join(' ')
  keys.set(owner, [name, key])
  return key
}

/** The roster rows that bear the true name of an NPC who is not Open, and their copies. They must not excuse it. */
function unmaskedRows(state: State): Set<Id> {
  const { npcs, people } = state
  const names = new Set([...npcs.values()].flatMap((npc) => trueNameOnRoster(state, npc) ?? []))
  const rows = names.size > 0 ? [...people.values()].filter(({ name }) => names.has(name)) : []
  return new Set(rows.map(({ id }) => id))
}

/** A cover name counts once its bearer is Secret, so that what was written of them goes too. */
function hiddenNames(each: Named): string[] {
  const { name, formerNames = [], coverName = '' } = each.record
  const own = [name, ...formerNames].map((typed) => withoutSecrets(typed) || typed)
  if (each.visibility === 'secret') return coverName.trim() ? [...own, coverName] : own
  return publicName(each) === own[0] ? [] : own
}

/** People are mostly called by one of their names. A word that is before the players anyway does not count. */
function singleNames(people: readonly SecretName[], publicKeys: string[]): SecretName[] {
  const known = new Set(people.length > 0 ? publicKeys.flatMap((key) => key.split(' ')) : [])
  return people.flatMap(({ id, name }) =>
    partsOf(name).flatMap(({ word, key }) => (known.has(key) ? [] : { id, name: word, isPart: true })),
  )
}

/** `proper` are the keys of names that the players have. */
function pageNames(
  state: NameSource,
  named: ReadonlyMap<Id, Named>,
  proper: readonly string[],
): SecretName[] {
  const pages = [...state.pageIndex.values()].flatMap((part) => part.pages)
  const isShared = ({ visibility }: Page): boolean => visibility === 'open'
  const all = [...named.values()]
  const deleted = all.filter((each) => namingOf(each) === 'page').map(({ record }) => record)
  const names = [...pages.filter((page) => !isShared(page)), ...deleted].flatMap(namesOfPage)
  if (names.length === 0) return []
  const traits = new Set<string>()
  for (const { id, skills, languages, cultures } of state.people.values())
    if (named.get(id)?.visibility === 'open')
      for (const trait of [...skills, ...languages, ...cultures]) traits.add(keyOf(trait.name, trait))
  const others = [
    ...pages.filter(isShared).map((page) => keyOf(withoutSecrets(page.name), page)),
    ...all
      .filter(({ visibility, collection }) => visibility !== 'secret' && collection !== 'people')
      .map((each) => keyOf(publicName(each), each.record)),
  ]
  return unknownAmong(names, [...proper, ...traits], others)
}

function secretNames(
  state: NameSource,
  named: ReadonlyMap<Id, Named>,
): { secret: SecretName[]; open: string[] } {
  const naming = [...named.values()].filter((each) => !['plain', 'page'].includes(namingOf(each)))
  const unmasked = unmaskedRows(state)
  const seen = naming.filter(
    ({ visibility, collection, record }) =>
      visibility !== 'secret' && collection !== 'tombstones' && !unmasked.has(record.id),
  )
  const shownKeys = (...kinds: Naming[]): Set<string> =>
    new Set(
      seen.flatMap((each) => (kinds.includes(namingOf(each)) ? keyOf(publicName(each), each.record) : [])),
    )
  const [proper, titles] = [shownKeys('proper', 'personal'), shownKeys('title')]

  const skills = new Set<string>()
  const personal: SecretName[] = []
  for (const person of state.people.values()) {
    const isOpen = named.get(person.id)?.visibility === 'open'
    if (isOpen && !unmasked.has(person.id)) proper.add(keyOf(withoutSecrets(person.name), person))
    // Someone secret who is called just "Pilot" must not spoil that skill.
    if (isOpen) for (const skill of person.skills) skills.add(keyOf(skill.name, skill))
    for (const contact of person.contacts)
      if (contact.hidden) personal.push({ id: person.id, name: contact.name })
      else if (isOpen) proper.add(keyOf(contact.name, contact))
  }

  const secret = personal.filter((each) => !proper.has(keyOf(each.name, each)))
  const people = [...secret]
  const nicknames = secret.flatMap(({ id, name }) => nicknamesIn(name).map((other) => ({ id, ...other })))
  for (const each of naming) {
    const { record, collection } = each
    const kind = namingOf(each)
    for (const name of hiddenNames(each)) {
      const key = keyOf(name, record)
      const excuses =
        kind === 'title' ? titles : collection === 'people' || collection === 'tombstones' ? skills : null
      if (proper.has(key) || excuses?.has(key)) continue
      secret.push({ id: record.id, name })
      if (kind === 'personal') people.push({ id: record.id, name })
      if (kind !== 'title') for (const other of nicknamesIn(name)) nicknames.push({ id: record.id, ...other })
    }
  }
  const released = new Set([...state.releases.values()].map(({ text }) => text))
  const { name, calendar } = state.campaign
  const known = [...proper, ...[name, ...calendar.monthNames].map((each) => stemsOf(each).join(' '))]
  const keyed = nicknames.map((each) => ({ ...each, key: stemsOf(each.name).join(' ') }))
  return {
    secret: [
      ...secret,
      ...singleNames(people, [...known, ...skills]),
      ...unknownAmong(keyed, known, skills),
      ...pageNames(state, named, known),
    ],
    open: seen.map(publicName).filter((name) => released.has(name)),
  }
}

/** Gives `previous` back if nothing has changed, with all the answers that it has found. */
export function holdBack(state: NameSource, named: ReadonlyMap<Id, Named>, previous?: HoldBack): HoldBack {
  const { secret, open } = secretNames(state, named)
  const releases = [...state.releases.values()]
  const signature = JSON.stringify([secret, open, releases])
  if (previous?.signature === signature) return previous

  const find = nameFinder(secret, open)
  const released = groupBy(releases, ({ text }) => text)
  function namesIn(text: string): readonly SecretName[] {
    const names = find(text)
    if (names.length === 0) return names
    if (BUILT_IN.has(text)) return []
    // A release covers the secrets that the GM was shown, and none that came later.
    return names.filter(({ id }) => !released.get(text)?.some(({ secretIds }) => secretIds.includes(id)))
  }
  function secretsIn(text: string): readonly Id[] {
    const names = namesIn(text)
    return names.length > 0 ? [...new Set(names.map(({ id }) => id))] : []
  }
  return { secretsIn, namesIn, signature }
}
