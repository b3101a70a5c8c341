<script setup lang="ts">
import { computed, shallowReactive } from 'vue'
import { refuse } from '@shared/core/refusal'
import { tieFactions } from '@shared/standing/commands/factions'
import type { Stance } from '@shared/standing/kinds'
import { factionOptions } from '@renderer/features/reputation/public/factionOptions'
import { useCampaign } from '@renderer/stores/campaign'
import type { Option } from '@renderer/ui/options'
import UiDialog from '@renderer/ui/UiDialog.vue'
import UiSelect from '@renderer/ui/UiSelect.vue'

const STANCES: Option<Stance | null>[] = [
  { value: 'ally', label: 'Allies' },
  { value: 'rival', label: 'Rivals' },
  { value: null, label: 'Neither' },
]

const props = defineProps<{ factionId: string | null }>()
const campaign = useCampaign()
const draft = shallowReactive({
  factionId: props.factionId,
  otherId: null as string | null,
  stance: 'rival' as Stance | null,
})
const options = factionOptions(null, 'Pick a faction…')

const now = computed(() => {
  const tie = campaign.state.factions
    .get(draft.factionId ?? '')
    ?.ties.find((each) => each.factionId === draft.otherId)
  return tie ? `They are ${tie.stance === 'ally' ? 'allies' : 'rivals'} now.` : 'They have no tie now.'
})

async function change(): Promise<boolean> {
  const { factionId, otherId, stance } = draft
  if (!factionId || !otherId) refuse('Pick both factions.')
  await campaign.dispatch(tieFactions, { factionId, otherId, stance })
  return true
}
</script>

<template>
  <UiDialog title="A tie changes" action-label="Change the tie" :action="change">
    <UiSelect v-model="draft.factionId" label="Faction" :options />
    <UiSelect v-model="draft.otherId" label="Other faction" :options />
    <UiSelect v-model="draft.stance" label="They become" :options="STANCES" />
    <p v-if="draft.factionId && draft.otherId" class="small muted">{{ now }}</p>
  </UiDialog>
</template>
