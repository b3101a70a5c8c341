import { numberText } from '../core/text/format'
import type { List } from '../core/text/sheet'
import type { Crew } from '../crews/schema'
import { HEADINGS } from '../crews/text/headings'
import { seenByName } from '../players/identity'
import { stricter } from '../players/kinds'
import { detailOf, forEach, type LineRules, type NameRule, whenOpen } from '../players/rules'
import type { View } from '../players/view'
import { contactsOf, personalContactsOf } from './contacts'
import type { Contact } from './schema'
import { RELATION_LABELS } from './text'

export const contactRule: NameRule<Contact> = {
  visibility: ({ visibility, crewId }, of) => stricter(visibility, detailOf(of(crewId))),
  standIn: 'someone',
  naming: () => 'proper',
  address: ({ crewId }) => `/crews/${crewId}`,
}

/** Whether someone who is only Known is a friend or a foe stays the GM's. */
export function contactList(view: View, crew: Crew): List {
  const shared = seenByName(view, contactsOf(view.state, crew.id)).map(
    ({ id, relation, points, description }) => ({
      cells: [
        view.title(id),
        ...(view.isOpen(id) ? [RELATION_LABELS[relation], numberText(points)] : ['', '']),
      ],
      detail: view.text(description),
    }),
  )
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
  whenOpen('crewId', 'contactId'),
)
