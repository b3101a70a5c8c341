import { createCrew } from '@shared/crews/commands/crews'
import type { Id } from '@shared/core/fields'
import { router } from '@renderer/screens'
import { useCampaign } from '@renderer/stores/campaign'
import NameDialog from '@renderer/ui/NameDialog.vue'
import { openDialog } from '@renderer/ui/overlays'

/** Asks for a name, makes the crew and opens its sheet. */
export async function newCrew(parentId: Id | null = null): Promise<void> {
  const id = await openDialog<Id>(NameDialog, {
    title: parentId ? 'New sub-crew' : 'New crew',
    actionLabel: 'Create crew',
    save: (name: string) => useCampaign().dispatch(createCrew, { name, parentId }),
  })
  if (id) await router.push(`/crews/${id}?do=member`)
}
