import { computed, type ComputedRef, type Ref, shallowRef } from 'vue'
import type { Lineup, Squad } from '@shared/opposition/schema'
import { findTemplate } from '@shared/opposition/templates'
import { sideOf } from '@shared/encounter/targets'
import { useCrewChoice } from '@renderer/features/encounter/public/crewChoice'
import { useCampaign } from '@renderer/stores/campaign'

type Draft = ReturnType<typeof useCrewChoice> & { squads: Ref<Squad[]>; lineup: ComputedRef<Lineup> }

/** The crews ticked and the templates added for a fight. One that is deleted meanwhile drops out. */
export function useLineupDraft(initial: Lineup = { crews: [], squads: [] }): Draft {
  const campaign = useCampaign()
  const choice = useCrewChoice()
  choice.crewIds.value = initial.crews.map(({ crewId }) => crewId)
  choice.sides.value = Object.fromEntries(initial.crews.map(({ crewId, side }) => [crewId, side]))

  const added = shallowRef(initial.squads)
  const squads = computed<Squad[]>({
    get: () => added.value.filter(({ templateId }) => findTemplate(campaign.state, templateId)),
    set: (all) => (added.value = all),
  })
  const lineup = computed(() => ({
    crews: choice.crewIds.value
      .flatMap((id) => campaign.state.crews.get(id) ?? [])
      .map((crew) => ({
        crewId: crew.id,
        side: choice.sides.value[crew.id] ?? sideOf(campaign.state, crew),
      })),
    squads: squads.value,
  }))
  return { ...choice, squads, lineup }
}
