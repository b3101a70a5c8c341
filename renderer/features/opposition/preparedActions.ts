import { Pencil, Percent, Printer, Swords, Trash2 } from '@lucide/vue'
import { deploy } from '@shared/opposition/commands/deploy'
import { deletePrepared } from '@shared/opposition/commands/prepared'
import type { PreparedEncounter } from '@shared/opposition/schema'
import { openPrint } from '@renderer/print/public/openPrint'
import { useCampaign } from '@renderer/stores/campaign'
import type { Action } from '@renderer/ui/actions'
import { openDialog } from '@renderer/ui/overlays'
import { openOdds } from './public/openOdds'
import PrepareDialog from './public/PrepareDialog.vue'

export function preparedActions(
  prepared: PreparedEncounter,
): Record<'start' | 'odds' | 'edit' | 'print' | 'remove', Action> {
  const { state, act } = useCampaign()
  const { id, name } = prepared
  return {
    start: {
      label: `${state.encounters.size > 0 ? 'Bring in' : 'Start'} ${name}`,
      icon: Swords,
      run: () => act(deploy, prepared),
    },
    odds: {
      label: `Odds of ${name}`,
      icon: Percent,
      words: 'chance simulate',
      run: () => openOdds(prepared),
    },
    edit: { label: `Edit ${name}…`, icon: Pencil, run: () => openDialog(PrepareDialog, { from: prepared }) },
    print: { label: `Print ${name}…`, icon: Printer, run: () => openPrint({ document: 'opposition', id }) },
    remove: { label: `Delete ${name}`, icon: Trash2, run: () => act(deletePrepared, { preparedId: id }) },
  }
}
