import type { Id } from '../core/fields'
import { groupBy } from '../core/lists'
import { numberText } from '../core/text/format'
import type { List } from '../core/text/sheet'
import type { Crew } from '../crews/schema'
import { HEADINGS } from '../crews/text/headings'
import { type Identity, identityOf, type Mention, mentionOf, seenByName } from '../players/identity'
import { forEach, type LineRules, type NameRule } from '../players/rules'
import type { View } from '../players/view'
import { contactsOf, personalContactsOf, whoIdOf } from './contacts'
import type { Npc } from './schema'
import { RELATION_LABELS, RELATION_TONES } from './text'

export const npcRule: NameRule<Npc> = {
  visibility: ({ visibility }) => visibility,
  standIn: 'someone',
  naming: () => 'personal',
  address: ({ id }) => `/people/${id}`,
}

export interface ListedNpc extends Identity {
  image: string
  /** These four are empty while the NPC is only Known. */
  occupation: string
  faction: Mention | null
  place: Mention | null
  relations: { text: string; tone: string }[]
}

export const listNpcs = (outer: View): ListedNpc[] =>
  outer.part('npcs', { label: 'People', address: '/people' }, (view) => {
    const { npcs, contacts, pictures } = view.state
    const told = [...contacts.values()].filter(
      ({ crewId, hidden }) => view.isOpen(crewId) && (view.seesAll || !hidden),
    )
    const byNpc = groupBy(told, whoIdOf)
    const relationsOf = (id: Id): ListedNpc['relations'] =>
      seenByName(
        view,
        (byNpc.get(id) ?? []).map(({ crewId, relation }) => ({ id: crewId, relation })),
      ).map(({ id, relation }) => ({
        text: `${RELATION_LABELS[relation]} of ${view.words.name(id)}`,
        tone: RELATION_TONES[relation],
      }))

    return seenByName(view, npcs.values()).map((npc) => {
      const open = view.isOpen(npc.id)
      return {
        ...identityOf(view, npc),
        image: pictures.get(npc.portraitId ?? '')?.image ?? '',
        occupation: open ? view.text(npc.occupation) : '',
        faction: open ? mentionOf(view, npc.factionId) : null,
        place: open ? mentionOf(view, npc.placeId) : null,
        relations: open ? relationsOf(npc.id) : [],
      }
    })
  })

/** Whether someone who is only Known is a friend or a foe stays the GM's. */
export function contactList(view: View, crew: Crew): List {
  const told = contactsOf(view.state, crew.id)
    .filter(({ hidden }) => view.seesAll || !hidden)
    .map((contact) => ({ ...contact, id: contact.whoId }))
  const shared = seenByName(view, told).map(({ id, relation, points }) => ({
    cells: [
      view.title(id),
      ...(view.isOpen(id) ? [RELATION_LABELS[relation], numberText(points)] : ['', '']),
    ],
    detail: view.text(view.state.npcs.get(id)?.description ?? ''),
  }))
  const personal = personalContactsOf(view.state, crew)
    .filter(({ hidden }) => view.seesAll || !hidden)
    .map(({ name, relation, personIds }) => ({
      cells: [view.text(name, 'Someone'), RELATION_LABELS[relation], ''],
      detail: `Personal to ${view.words.name(personIds[0])}`,
    }))
  return { ...HEADINGS.contacts, rows: [...shared, ...personal] }
}

export const peopleLines: LineRules = forEach(
  ['contactAdded', 'contactTurned', 'allyBought', 'enemyGained'],
  <Event extends { crewId: Id; contactId: Id; hidden?: true }>(event: Event, view: Omit<View, 'state'>) =>
    !event.hidden && view.isOpen(event.crewId) && view.isOpen(event.contactId) && event,
)
