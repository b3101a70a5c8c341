import { Plus } from '@lucide/vue'
import type { NpcEdit } from '@shared/people/commands/npcs'
import type { Action } from '@renderer/ui/actions'
import { openDialog } from '@renderer/ui/overlays'

/** `start` fills in some fields, such as the place that they are added at. */
export const newNpc = (start: NpcEdit = {}): Action => ({
  label: 'New person…',
  icon: Plus,
  words: 'add npc character',
  run: () => openDialog(import('../NewNpcDialog.vue'), { start }),
})
