import type { State } from '../campaign/state'
import type { Id } from '../core/fields'
import { byAge, byName, nameKey } from '../core/lists'
import type { Person } from '../crews/personSchema'
import { groupAlike, rosterOf } from '../crews/roster'
import type { Crew } from '../crews/schema'
import type { Relation } from './kinds'
import type { Contact } from './schema'
import { wordsFor } from '../campaign/words'
import { experienceOf } from '../experience/xp'

/** The NPC, member or crew on the other side. */
export const whoIdOf = ({ who }: Pick<Contact, 'who'>): Id =>
  'npcId' in who ? who.npcId : 'personId' in who ? who.personId : who.crewId

export type NamedContact = Contact & { whoId: Id; name: string }

export function contactsOf(state: State, crewId: Id): NamedContact[] {
  const { name } = wordsFor(state)
  return byName(
    [...state.contacts.values()]
      .filter((contact) => contact.crewId === crewId)
      .map((contact) => ({ ...contact, whoId: whoIdOf(contact), name: name(whoIdOf(contact)) })),
  )
}

/** How one NPC, member or crew stands toward each crew that knows them. */
export const relationsOf = (state: State, whoId: Id): Contact[] =>
  byAge([...state.contacts.values()].filter((contact) => whoIdOf(contact) === whoId))

/** False too once it is removed, since it may have been hidden. */
export const isShownContact = (state: State, crewId: Id, whoId: Id): boolean =>
  relationsOf(state, whoId).some((contact) => contact.crewId === crewId && !contact.hidden)

/** Whether taking up this relation can still move XP: an ally is paid for once, and an enemy pays once. */
export const movesXp = (contact: Pick<Contact, 'bought' | 'enmity'>, relation: Relation): boolean =>
  relation === 'ally' ? !contact.bought : relation === 'enemy' && contact.enmity === null

/**
 * What an NPC has cost or given the crew so far. The XP log is read by name too, so that one who was removed and
 * added again is still known.
 */
export function xpHistoryOf(
  state: State,
  {
    crewId,
    whoId,
    name,
    bought,
    enmity,
  }: Pick<NamedContact, 'crewId' | 'whoId' | 'name' | 'bought' | 'enmity'>,
): Pick<Contact, 'bought' | 'enmity'> {
  const words = wordsFor(state)
  const logged = (kind: Relation): boolean =>
    experienceOf(state, crewId).log.some(
      (entry) =>
        entry.kind === kind &&
        (entry.subjectId === whoId || nameKey(words.name(entry.subjectId)) === nameKey(name)),
    )
  return { bought: bought || logged('ally'), enmity: enmity ?? (logged('enemy') ? 'gained' : null) }
}

export type PersonalContact = Person['contacts'][number] & { personIds: Id[] }

/** The roster's own friends and foes, any of whom can be promoted to the crew's. */
export const personalContactsOf = (state: State, crew: Crew): PersonalContact[] =>
  groupAlike(rosterOf(state, crew).filter((person) => person.contacts.length > 0)).flatMap(
    ({ person, ids }) => person.contacts.map((contact) => ({ ...contact, personIds: ids })),
  )
