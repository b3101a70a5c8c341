import * as contacts from '@shared/people/commands/contacts'
import { enlistNpc } from '@shared/people/commands/enlist'
import { mergeNpcs } from '@shared/people/commands/merge'
import * as npcs from '@shared/people/commands/npcs'
import { personalContactsOf } from '@shared/people/contacts'
import { RELATIONS } from '@shared/people/kinds'
import { move, type Move, type Picker } from './define'
import { secret } from './inputs'

const npc = (pick: Picker) => ({ npcId: pick.id('npcs') })
const bond = (pick: Picker) => ({
  relation: pick.oneOf(RELATIONS),
  points: pick.int(0, 20),
  hidden: pick.int(0, 3) === 0,
  withXp: pick.bool(),
})
const fields = (pick: Picker) => ({
  ...secret(pick),
  occupation: pick.text(),
  factionId: pick.maybe(() => pick.id('factions')),
  placeId: pick.maybe(() => pick.id('places')),
  scores: pick.maybe(() => ({ st: pick.int(6, 16), dx: 10, iq: pick.int(6, 16), ht: 10 })),
})

export const moves: Move[] = [
  move(npcs.createNpc, fields, 2),
  move(npcs.editNpc, (pick) => ({ ...npc(pick), fields: fields(pick) })),
  move(npcs.setNpcPortrait, (pick) => ({
    ...npc(pick),
    image: pick.maybe(() => 'data:image/png;base64,AAAA'),
  })),
  move(npcs.deleteNpc, npc),
  move(enlistNpc, (pick) => ({ ...npc(pick), crewId: pick.id('crews') })),
  move(mergeNpcs, (pick) => ({ npcIds: [pick.id('npcs'), pick.id('npcs')] })),
  move(
    contacts.addContact,
    (pick) => ({
      crewId: pick.id('crews'),
      ...(pick.bool() ? secret(pick) : { whoId: pick.id(pick.oneOf(['npcs', 'people', 'crews'] as const)) }),
      ...bond(pick),
    }),
    2,
  ),
  move(contacts.promoteContact, (pick) => {
    const known = [...pick.whole.crews.values()].flatMap((each) =>
      personalContactsOf(pick.whole, each).map((contact) => ({ ...contact, crewId: each.id })),
    )
    return { ...pick.oneOf(known), ...bond(pick) }
  }),
  move(contacts.editContact, (pick) => ({ contactId: pick.id('contacts'), fields: bond(pick) })),
  move(contacts.deleteContact, (pick) => ({ contactId: pick.id('contacts') })),
]
