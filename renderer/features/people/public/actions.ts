import { Plus } from '@lucide/vue'
import type { Crew } from '@shared/crews/schema'
import { dotted } from '@shared/core/text/sheet'
import { type Action, offeredAt, type Offers } from '@renderer/ui/actions'
import { openDialog } from '@renderer/ui/overlays'
import ContactDialog from '../ContactDialog.vue'
import { mergeAction } from '../mergeAction'
import { newNpc } from './newNpc'

export const newContact = (crew: Crew): Action => ({
  label: 'New friend or foe…',
  icon: Plus,
  words: 'add contact ally enemy patron npc',
  run: () => openDialog(ContactDialog, { crewId: crew.id }),
})

export const offers: Offers = {
  records: (state) =>
    [...state.npcs.values()].map(({ id, name, occupation }) => ({
      label: name,
      detail: dotted('Person', occupation),
      at: `/people/${id}`,
    })),
  actions: (state) => [
    { ...newNpc(), detail: 'People' },
    ...offeredAt('/people', [mergeAction(state)], 'People'),
  ],
  crewActions: (crew) => offeredAt(`/crews/${crew.id}?tab=Contacts`, [newContact(crew)]),
}
