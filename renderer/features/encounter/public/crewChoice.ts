import { computed, type Ref, shallowRef } from 'vue'
import type { Id } from '@shared/core/fields'
import type { Side } from '@shared/core/sides'
import { useCampaign } from '@renderer/stores/campaign'
import { openDialog } from '@renderer/ui/overlays'
import GatheringDialog from '../GatheringDialog.vue'

/** The crews ticked for an encounter. A new gathering is ticked at once, and one that is undone drops out. */
export function useCrewChoice(): {
  crewIds: Ref<readonly Id[]>
  sides: Ref<Record<Id, Side>>
  gather: () => Promise<void>
} {
  const campaign = useCampaign()
  const ticked = shallowRef<readonly Id[]>([])
  const crewIds = computed<readonly Id[]>({
    get: () => ticked.value.filter((id) => campaign.state.crews.has(id)),
    set: (ids) => (ticked.value = ids),
  })

  async function gather(): Promise<void> {
    const id = await openDialog<Id>(GatheringDialog)
    if (id) ticked.value = [...ticked.value, id]
  }

  return { crewIds, sides: shallowRef({}), gather }
}
