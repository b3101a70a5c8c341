import type { Contact } from '../model/contact'
import type { Crew } from '../model/crew'
import type { Id } from '../model/fields'
import type { Relation } from '../model/kinds'
import type { Person } from '../model/person'
import type { State } from '../model/state'
import { byName } from './collections'
import { groupAlike, rosterOf } from './roster'

export const contactsOf = (state: State, crewId: Id): Contact[] =>
  byName([...state.contacts.values()].filter((contact) => contact.crewId === crewId))

/** Whether taking up this relation can still move XP: an ally is paid for once, and an enemy pays once. */
export const movesXp = (contact: Pick<Contact, 'bought' | 'enmity'>, relation: Relation): boolean =>
  relation === 'ally' ? !contact.bought : relation === 'enemy' && contact.enmity === null

export type PersonalContact = Person['contacts'][number] & { personIds: Id[] }

/** The roster's own friends and foes, any of whom can be promoted to the crew's. */
export const personalContactsOf = (state: State, crew: Crew): PersonalContact[] =>
  groupAlike(rosterOf(state, crew).filter((person) => person.contacts.length > 0)).flatMap(
    ({ person, ids }) => person.contacts.map((contact) => ({ ...contact, personIds: ids })),
  )
