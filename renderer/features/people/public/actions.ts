import { Plus } from '@lucide/vue'
import type { Crew } from '@shared/crews/schema'
import { type Action, offeredAt, type Offers } from '@renderer/ui/actions'
import { openDialog } from '@renderer/ui/overlays'
import ContactDialog from '../ContactDialog.vue'

export const newContact = (crew: Crew): Action => ({
  label: 'New friend or foe…',
  icon: Plus,
  words: 'add contact ally enemy patron npc',
  run: () => openDialog(ContactDialog, { crewId: crew.id }),
})

const contactsTab = (crewId: string): string => `/crews/${crewId}?tab=Contacts`

export const offers: Offers = {
  crewActions: (crew) => offeredAt(contactsTab(crew.id), [newContact(crew)]),
}
