import type { Command } from '../../core/command'
import type { Id } from '../../core/fields'
import { nameKey } from '../../core/lists'
import { negate } from '../../core/money'
import { refuse } from '../../core/refusal'
import type { Transaction } from '../../core/transaction'
import { hasMember } from '../../crews/roster'
import { logXp } from '../../experience/commands/xpLog'
import { movesXp, xpHistoryOf } from '../contacts'
import type { Relation } from '../kinds'
import type { Contact } from '../schema'
import { OPEN, type Secrecy, startingVisibility } from '../../players/kinds'

export type ContactEdit = Partial<Pick<Contact, 'name' | 'points' | keyof Secrecy | 'notes'>>

export interface Bond {
  relation: Relation
  points?: number
  /** Buys an ally with the crew's XP, or marks an enemy as gained in play, who gives it. */
  withXp?: boolean
}

/** One NPC entered twice could give an enemy's points twice. */
function mustBeUnique(tx: Transaction, { id, crewId, name }: Contact): void {
  for (const other of tx.state.contacts.values())
    if (other.crewId === crewId && other.id !== id && nameKey(other.name) === nameKey(name))
      refuse(`${tx.get('crews', crewId).name} knows ${other.name} already.`)
}

function settleXp(tx: Transaction, contact: Contact, withXp: boolean = false): void {
  const { id: contactId, crewId, relation, points } = contact
  if (!movesXp(tx.patch('contacts', contactId, xpHistoryOf(tx.state, contact)), relation)) return
  if (relation === 'enemy') tx.patch('contacts', contactId, { enmity: withXp ? 'gained' : 'original' })
  if (!withXp) return
  if (points <= 0) refuse(`Give ${contact.name} a point value above 0.`)
  if (relation === 'enemy') {
    logXp(tx, crewId, { kind: 'enemy', points, subjectId: contactId })
    tx.log({ kind: 'enemyGained', crewId, contactId, points })
  } else {
    logXp(tx, crewId, { kind: 'ally', points: negate(points), subjectId: contactId })
    tx.patch('contacts', contactId, { bought: true })
    tx.log({ kind: 'allyBought', crewId, contactId, points })
  }
}

type NewContact = ContactEdit & Bond & { crewId: Id; name: string }

function introduce(tx: Transaction, { withXp, ...fields }: NewContact, promotedFrom: Id | null): Id {
  const visibility = startingVisibility(tx.state.crews.get(fields.crewId))
  const blank = { points: 0, bought: false, enmity: null, ...OPEN, visibility, notes: '' }
  const contact = tx.put('contacts', { id: tx.newId(), ...blank, ...fields })
  const { id: crewId } = tx.get('crews', contact.crewId)
  mustBeUnique(tx, contact)
  tx.log({ kind: 'contactAdded', crewId, contactId: contact.id, relation: contact.relation, promotedFrom })
  settleXp(tx, contact, withXp)
  return contact.id
}

export const addContact: Command<NewContact, Id> = { run: (tx, fields) => introduce(tx, fields, null) }

/** Moves a friend or foe from a member's own list to the crew's. `personIds` are rows shown as one. */
export const promoteContact: Command<NewContact & { personIds: readonly Id[] }, Id> = {
  run(tx, { personIds, ...fields }) {
    const crew = tx.get('crews', fields.crewId)
    let hidden = false
    for (const personId of personIds) {
      const { name, contacts } = tx.get('people', personId)
      if (!hasMember(crew, personId)) refuse(`${name} does not serve in ${crew.name}.`)
      const own =
        contacts.find((each) => each.name === fields.name) ?? refuse(`${name} does not know ${fields.name}.`)
      hidden ||= own.hidden
      tx.patch('people', personId, { contacts: contacts.filter((each) => each !== own) })
    }
    return introduce(
      tx,
      { visibility: hidden ? 'secret' : startingVisibility(crew), ...fields },
      personIds[0] ?? refuse('Pick a member.'),
    )
  },
}

/** Changes anything about an NPC. A new relation may move XP, and so may buying a present ally. */
export const editContact: Command<{ contactId: Id; fields: ContactEdit & Partial<Bond> }> = {
  run(tx, { contactId, fields: { withXp, ...fields } }) {
    const before = tx.get('contacts', contactId)
    const contact = tx.patch('contacts', contactId, fields)
    const { crewId, relation } = contact
    if (contact.name !== before.name) mustBeUnique(tx, contact)
    if (relation === before.relation) tx.log({ kind: 'contactChanged', crewId, contactId })
    else tx.log({ kind: 'contactTurned', crewId, contactId, relation })
    settleXp(tx, contact, withXp)
  },
}

/** XP that was spent or gained stays in the log. */
export const deleteContact: Command<{ contactId: Id }> = {
  run(tx, { contactId }) {
    tx.log({ kind: 'contactDeleted', crewId: tx.get('contacts', contactId).crewId, contactId })
    tx.softDelete('contacts', contactId)
  },
}
