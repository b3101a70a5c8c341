<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import { byName } from '@shared/core/lists'
import { useCampaign } from '@renderer/stores/campaign'
import { useClose, useRecordOrClose } from '@renderer/ui/dialogClose'
import { namedOptions } from '@renderer/ui/options'
import UiButton from '@renderer/ui/UiButton.vue'
import UiDialog from '@renderer/ui/UiDialog.vue'
import UiSelect from '@renderer/ui/UiSelect.vue'
import StandingPanel from './StandingPanel.vue'

const { crewId, factionId } = defineProps<{ crewId: string; factionId: string }>()
const campaign = useCampaign()
const close = useClose()

const pickedId = shallowRef(factionId)
const options = computed(() => namedOptions(byName(campaign.state.factions.values())))
const crew = useRecordOrClose(() => campaign.state.crews.get(crewId))
const faction = useRecordOrClose(() => campaign.state.factions.get(pickedId.value))
</script>

<template>
  <UiDialog title="Reputation">
    <UiSelect v-model="pickedId" label="Faction" :options />
    <StandingPanel v-if="crew && faction" :crew :faction />
    <template #actions><UiButton @click="close()">Done</UiButton></template>
  </UiDialog>
</template>
