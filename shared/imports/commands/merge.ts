import { nameKey } from '../../core/lists'
import type { Person } from '../../crews/personSchema'
import type { MemberDraft } from '../../formats/drafts'

/** Someone from a file, with what the GM chose for them. */
export interface Arrival extends MemberDraft {
  /** Only a character file has one. */
  fileId?: string
  /** Whether stress triggers a disadvantage, by its name, where the GM has said. */
  stress?: ReadonlyMap<string, boolean>
}

type Named = { name: string }
const namesOf = (items: readonly Named[] = []): string[] => items.map(({ name }) => name)

/** The file's items, then those that were added in Crewbook. What the file gave before and has dropped goes. */
function mergedList<Item extends Named, Draft extends Named>(
  had: Item[],
  drafts: Draft[] | undefined,
  gaveBefore: readonly string[] = [],
  merge: (draft: Draft, old: Item | undefined) => Item,
): Item[] {
  if (!drafts) return had
  const old = new Map(had.map((item) => [nameKey(item.name), item]))
  const fromFile = new Set([...namesOf(drafts), ...gaveBefore].map(nameKey))
  return [
    ...drafts.map((draft) => merge(draft, old.get(nameKey(draft.name)))),
    ...had.filter(({ name }) => !fromFile.has(nameKey(name))),
  ]
}

export function sourceOf({ fileId = '', name, ...lists }: Arrival): Person['source'] {
  const listed = {
    languages: namesOf(lists.languages),
    cultures: namesOf(lists.cultures),
    skills: namesOf(lists.skills),
    disadvantages: namesOf(lists.disadvantages),
    attacks: namesOf(lists.attacks),
  }
  return { key: fileId, name, listed }
}

/** A person with what a file says of them. All that it does not speak of stays, and so does a new name. */
export function mergedPerson(person: Person, arrival: Arrival): Person {
  const isCharacter = arrival.fileId !== undefined
  const gave = isCharacter ? person.source?.listed : undefined
  const keepsName = [person.name, person.source?.name ?? ''].map(nameKey).includes(nameKey(arrival.name))
  return {
    ...person,
    ...arrival.scores,
    name: keepsName ? person.name : arrival.name,
    languages: mergedList(person.languages, arrival.languages, gave?.languages, (draft, old) => ({
      name: draft.name,
      level: draft.level,
      withheld: draft.withheld ?? old?.withheld ?? false,
    })),
    cultures: mergedList(person.cultures, arrival.cultures, gave?.cultures, (draft, old) => ({
      name: draft.name,
      withheld: draft.withheld ?? old?.withheld ?? false,
    })),
    skills: mergedList(person.skills, arrival.skills, gave?.skills, (draft, old) => ({
      ...draft,
      attribute: draft.attribute ?? old?.attribute ?? null,
    })),
    attacks: mergedList(person.attacks, arrival.attacks, gave?.attacks, (draft) => draft),
    disadvantages: mergedList(
      person.disadvantages,
      arrival.disadvantages,
      gave?.disadvantages,
      (draft, old) => ({
        ...draft,
        stress: arrival.stress?.get(draft.name) ?? old?.stress ?? false,
      }),
    ),
    source: isCharacter ? sourceOf(arrival) : person.source,
  }
}
