import type { Command } from '../../core/command'
import type { Id } from '../../core/fields'
import { nameKey } from '../../core/lists'
import { negate } from '../../core/money'
import { refuse } from '../../core/refusal'
import type { Transaction } from '../../core/transaction'
import { crewVisibility } from '../../crews/family'
import { hasMember } from '../../crews/roster'
import { logXp } from '../../experience/commands/xpLog'
import { wordsFor } from '../../campaign/words'
import { rewriteEvents } from '../../journal/rewrite'
import { type Secrecy, startingVisibility, type Visibility } from '../../players/kinds'
import { blankNpc } from '../blank'
import { contactsOf, movesXp, whoIdOf, xpHistoryOf } from '../contacts'
import type { Relation } from '../kinds'
import type { Contact } from '../schema'

export interface Bond {
  relation: Relation
  points?: number
  hidden?: boolean
  /** Buys an ally with the crew's XP, or marks an enemy as gained in play, who gives it. */
  withXp?: boolean
}

/** The fields that every journal line about a contact has. */
const partiesOf = (contact: Contact): { crewId: Id; contactId: Id; hidden?: true } => ({
  crewId: contact.crewId,
  contactId: whoIdOf(contact),
  ...(contact.hidden && { hidden: true }),
})

function settleXp(tx: Transaction, contact: Contact, withXp: boolean = false): void {
  const { id, crewId, relation, points } = contact
  const subjectId = whoIdOf(contact)
  const name = wordsFor(tx.state).name(subjectId)
  if (
    !movesXp(
      tx.patch('contacts', id, xpHistoryOf(tx.state, { ...contact, whoId: subjectId, name })),
      relation,
    )
  )
    return
  if (relation === 'enemy') tx.patch('contacts', id, { enmity: withXp ? 'gained' : 'original' })
  if (!withXp) return
  if (points <= 0) refuse(`Give ${name} a point value above 0.`)
  if (relation === 'enemy') {
    logXp(tx, crewId, { kind: 'enemy', points, subjectId })
    tx.log({ kind: 'enemyGained', ...partiesOf(contact), points })
  } else {
    logXp(tx, crewId, { kind: 'ally', points: negate(points), subjectId })
    tx.patch('contacts', id, { bought: true })
    tx.log({ kind: 'allyBought', ...partiesOf(contact), points })
  }
}

type NewNpc = Partial<Secrecy> & { name: string; notes?: string }
/** Someone who is in the campaign already, or a new NPC. */
type NewContact = Bond & { crewId: Id } & ({ whoId: Id } | NewNpc)

/** Whom a crew knows shows no more than the crew. */
function contactVisibility(tx: Transaction, crewId: Id): Visibility {
  const crew = tx.get('crews', crewId)
  return crewVisibility(tx.state, crew) === 'open' ? startingVisibility(crew) : 'secret'
}

function whoIs(tx: Transaction, crewId: Id, other: { whoId: Id } | NewNpc): Contact['who'] {
  if (!('whoId' in other)) {
    const visibility = contactVisibility(tx, crewId)
    return { npcId: tx.put('npcs', { ...blankNpc(tx.newId(), other.name), visibility, ...other }).id }
  }
  const { whoId } = other
  if (whoId === crewId) refuse('A crew cannot be its own friend or foe.')
  if (tx.find('crews', whoId)) return { crewId: whoId }
  return tx.find('people', whoId) ? { personId: whoId } : { npcId: tx.get('npcs', whoId).id }
}

function introduce(tx: Transaction, input: NewContact, promotedFrom: Id | null): Id {
  const { crewId, relation, points = 0, hidden = false, withXp, ...other } = input
  const crew = tx.get('crews', crewId)
  const who = whoIs(tx, crewId, other)
  // One NPC entered twice could give an enemy's points twice.
  const name = nameKey(wordsFor(tx.state).name(whoIdOf({ who })))
  const known = contactsOf(tx.state, crewId).find((each) => nameKey(each.name) === name)
  if (known) refuse(`${crew.name} knows ${known.name} already.`)

  const unpaid = { bought: false, enmity: null }
  const contact = tx.put('contacts', { id: tx.newId(), crewId, who, relation, points, hidden, ...unpaid })
  tx.log({ kind: 'contactAdded', ...partiesOf(contact), relation, promotedFrom })
  settleXp(tx, contact, withXp)
  return contact.id
}

export const addContact: Command<NewContact, Id> = { run: (tx, fields) => introduce(tx, fields, null) }

/** Moves a friend or foe from a member's own list to the crew's. `personIds` are rows shown as one. */
export const promoteContact: Command<Bond & NewNpc & { crewId: Id; personIds: readonly Id[] }, Id> = {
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
      { visibility: hidden ? 'secret' : contactVisibility(tx, crew.id), ...fields },
      personIds[0] ?? refuse('Pick a member.'),
    )
  },
}

/** The journal has told of a relation before the GM could hide it. */
function hideLines(tx: Transaction, contact: Contact): void {
  const { crewId, contactId } = partiesOf(contact)
  rewriteEvents(tx, (event) =>
    'contactId' in event && event.contactId === contactId && event.crewId === crewId && !event.hidden
      ? { ...event, hidden: true }
      : null,
  )
}

/** A new relation may move XP, and so may buying a present ally. */
export const editContact: Command<{ contactId: Id; fields: Partial<Bond> }> = {
  run(tx, { contactId, fields: { withXp, ...fields } }) {
    const before = tx.get('contacts', contactId)
    const contact = tx.patch('contacts', contactId, fields)
    const { relation } = contact
    if (contact.hidden && !before.hidden) hideLines(tx, contact)
    if (relation === before.relation) tx.log({ kind: 'contactChanged', ...partiesOf(contact) })
    else tx.log({ kind: 'contactTurned', ...partiesOf(contact), relation })
    settleXp(tx, contact, withXp)
  },
}

/** The NPC stays in the campaign, and XP that was spent or gained stays in the log. */
export const deleteContact: Command<{ contactId: Id }> = {
  run(tx, { contactId }) {
    tx.log({ kind: 'contactDeleted', ...partiesOf(tx.get('contacts', contactId)) })
    tx.remove('contacts', contactId)
  },
}
