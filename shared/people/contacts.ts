import type { State } from '../campaign/state'
import type { Id } from '../core/fields'
import { byName } from '../core/lists'
import type { Person } from '../crews/personSchema'
import { groupAlike, rosterOf } from '../crews/roster'
import type { Crew } from '../crews/schema'
import type { Relation } from './kinds'
import type { Contact } from './schema'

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
