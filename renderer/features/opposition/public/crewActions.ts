import { BookmarkPlus, Pin } from '@lucide/vue'
import type { Crew } from '@shared/crews/schema'
import { keepCrew } from '@shared/opposition/commands/keeping'
import { saveCrewTemplate } from '@shared/opposition/commands/templates'
import { useCampaign } from '@renderer/stores/campaign'
import type { Action } from '@renderer/ui/actions'
import NameDialog from '@renderer/ui/NameDialog.vue'
import { openDialog } from '@renderer/ui/overlays'
import { toast } from '@renderer/ui/toasts'

export function templateActions({ id: crewId, name: initial, temporary }: Crew): (Action | false)[] {
  const { act, dispatch } = useCampaign()
  async function save(name: string): Promise<void> {
    await dispatch(saveCrewTemplate, { crewId, name })
    toast(`${name} is now among the templates on the Encounter screen.`)
  }
  return [
    temporary === true && { label: 'Keep after the fight', icon: Pin, run: () => act(keepCrew, { crewId }) },
    {
      label: 'Save as a template…',
      icon: BookmarkPlus,
      run: () =>
        openDialog(NameDialog, { title: 'Save as a template', actionLabel: 'Save template', initial, save }),
    },
  ]
}
