import type { Id } from '@shared/core/fields'
import { router } from '@renderer/screens'
import { openDialog } from '@renderer/ui/overlays'
import NewCrewDialog from '../roles/NewCrewDialog.vue'

/** Asks for a name and a role, makes the crew and opens its sheet. */
export async function newCrew(parentId: Id | null = null): Promise<void> {
  const id = await openDialog<Id>(NewCrewDialog, { parentId })
  if (id) await router.push(`/crews/${id}?do=member`)
}
