import { Plus, Trash2 } from '@lucide/vue'
import { addShipFromTemplate, deleteShipTemplate } from '@shared/ships/commands/templates'
import { useCampaign } from '@renderer/stores/campaign'
import type { Action } from '@renderer/ui/actions'

/** A ready-made template cannot be deleted. */
export function templateActions({ id: templateId, name }: { id: string; name: string }): Action[] {
  const { state, act } = useCampaign()
  const add = {
    label: `Add ${name} to the ships`,
    icon: Plus,
    run: () => act(addShipFromTemplate, { templateId }),
  }
  const remove = {
    label: `Delete the template ${name}`,
    icon: Trash2,
    run: () => act(deleteShipTemplate, { templateId }),
  }
  return state.shipTemplates.has(templateId) ? [add, remove] : [add]
}
