import { DEFAULT_RULES } from '../campaign/defaults'
import type { State } from '../campaign/state'
import type { Id } from '../core/fields'
import { groupBy } from '../core/lists'
import { blankShip } from '../ships/commands/roles'
import { nameFinder, type NameFinder, type SecretName } from './nameFinder'
import { stemsOf } from './nameWords'
import { type Named, namingOf, publicName } from './visibility'

/** Players can read these in the manual, so holding one back would only point at the secret. */
const BUILT_IN = new Set([
  ...blankShip('', '', 1).stations.map(({ name }) => name),
  ...DEFAULT_RULES.scales.map(({ name }) => name),
  ...DEFAULT_RULES.styles.flatMap(({ name, effect }) => [name, effect]),
])

export interface HoldBack {
  /** The secrets for whose sake a text is held back. Empty if the players may read it. */
  secretsIn: NameFinder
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

function secretNames(state: State, named: ReadonlyMap<Id, Named>): { secret: SecretName[]; open: string[] } {
  const naming = [...named.values()].filter((each) => namingOf(each) !== 'plain')
  const seen = naming.filter((each) => each.visibility !== 'secret' && each.collection !== 'tombstones')
  const shownKeys = (kind: string): Set<string> =>
    new Set(seen.flatMap((each) => (namingOf(each) === kind ? keyOf(publicName(each), each.record) : [])))
  const [proper, titles] = [shownKeys('proper'), shownKeys('title')]

  const skills = new Set<string>()
  const personal: SecretName[] = []
  for (const person of state.people.values()) {
    const isOpen = named.get(person.id)?.visibility === 'open'
    if (isOpen) proper.add(keyOf(person.name, person))
    // Someone secret who is called just "Pilot" must not spoil that skill.
    if (isOpen) for (const skill of person.skills) skills.add(keyOf(skill.name, skill))
    for (const contact of person.contacts)
      if (contact.hidden) personal.push({ id: person.id, name: contact.name })
      else if (isOpen) proper.add(keyOf(contact.name, contact))
  }

  const secret = personal.filter((each) => !proper.has(keyOf(each.name, each)))
  for (const each of naming) {
    const { record, visibility, collection } = each
    if (visibility !== 'secret' && publicName(each) === record.name) continue
    for (const name of [record.name, ...(record.formerNames ?? [])]) {
      const key = keyOf(name, record)
      const excuses = collection === 'people' ? skills : namingOf(each) === 'title' ? titles : null
      if (!proper.has(key) && !excuses?.has(key)) secret.push({ id: record.id, name })
    }
  }
  const released = new Set([...state.releases.values()].map(({ text }) => text))
  return { secret, open: seen.map(publicName).filter((name) => released.has(name)) }
}

/** Gives `previous` back if nothing has changed, with all the answers that it has found. */
export function holdBack(state: State, named: ReadonlyMap<Id, Named>, previous?: HoldBack): HoldBack {
  const { secret, open } = secretNames(state, named)
  const releases = [...state.releases.values()]
  const signature = JSON.stringify([secret, open, releases])
  if (previous?.signature === signature) return previous

  const find = nameFinder(secret, open)
  const released = groupBy(releases, ({ text }) => text)
  function secretsIn(text: string): readonly Id[] {
    const ids = find(text)
    if (ids.length === 0) return ids
    if (BUILT_IN.has(text)) return []
    // A release covers the secrets that the GM was shown, and none that came later.
    return ids.filter((id) => !released.get(text)?.some(({ secretIds }) => secretIds.includes(id)))
  }
  return { secretsIn, signature }
}
