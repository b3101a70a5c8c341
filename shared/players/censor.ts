import type { State } from '../campaign/state'
import type { Id } from '../core/fields'
import { bareName, hasOwnName, nameReplacer } from './names'

interface Named {
  id: Id
  name: string
}

const namesOf = (records: readonly { name: string }[]): Set<string> =>
  new Set([...new Set(records.map(({ name }) => name))].map(bareName))

const without = (names: Set<string>, others: Set<string>): string[] =>
  [...names].filter((name) => !others.has(name))

/** Strikes the `secret` names, but a secret "Navy" does not spoil the `known` "Royal Navy". */
function striker(secret: string[], known: Set<string>, standIn: string): (text: string) => string {
  if (secret.length === 0) return (text) => text
  const replace = nameReplacer(new Set([...secret, ...known]))
  const struck = new Map<string, string>()
  return (text) => {
    const result = struck.get(text) ?? replace(text, (name, found) => (known.has(name) ? found : standIn))
    struck.set(text, result)
    return result
  }
}

/** Strikes the names of hidden things from other text, such as a bill called "Tribute to the Black Hand". */
export function censor(state: State, ids: ReadonlySet<Id>, standIn: string): (text: string) => string {
  const hidden = <Each extends Named>(records: Iterable<Each>): Each[] =>
    [...records].filter(({ id }) => ids.has(id))
  const shown = <Each extends Named>(records: Iterable<Each>): Each[] =>
    [...records].filter(({ id }) => !ids.has(id))
  const people = [...state.people.values()]
  const parties = [state.factions, state.crews, state.contacts, state.ships].flatMap((each): Named[] => [
    ...each.values(),
  ])

  const known = namesOf([
    ...shown([...parties, ...people, ...state.campaign.rules.styles]),
    ...shown(people).flatMap((person) => person.contacts.filter((each) => !each.hidden)),
  ])
  // Someone hidden who is called just "Pilot" must not spoil that skill.
  const plainWords = namesOf([
    ...shown(people).flatMap((person) => person.skills),
    ...hidden(people).filter((person) => !hasOwnName(person)),
  ])
  const secret = [
    ...without(namesOf(hidden(people)), plainWords),
    ...namesOf([
      ...hidden(parties),
      ...hidden(state.tombstones.values()).filter((each) => each.wasParty),
      ...people.flatMap((person) => person.contacts.filter((each) => each.hidden)),
    ]),
  ]

  // A job's title is a sentence more than a name: "Spy on the Black Hand" does not make the Black Hand known.
  const strike = striker(secret, known, standIn)
  const titles = namesOf(shown(state.jobs.values()).filter(({ name }) => strike(name) === name))
  const secretTitles = namesOf(hidden(state.jobs.values()))
  return secretTitles.size === 0
    ? strike
    : striker([...secret, ...secretTitles], new Set([...known, ...titles]), standIn)
}
