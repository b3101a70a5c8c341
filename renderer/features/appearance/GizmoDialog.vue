<script setup lang="ts">
import { shallowReactive } from 'vue'
import { produceGizmo } from '@shared/appearance/commands/appearance'
import { useCampaign } from '@renderer/stores/campaign'
import UiCheck from '@renderer/ui/UiCheck.vue'
import UiDialog from '@renderer/ui/UiDialog.vue'
import UiField from '@renderer/ui/UiField.vue'

defineProps<{ crewId: string }>()
const campaign = useCampaign()
const draft = shallowReactive({ note: '', shared: true })
</script>

<template>
  <UiDialog
    title="Produce a gizmo"
    action-label="Produce it"
    :action="() => campaign.dispatch(produceGizmo, { crewId, ...draft })"
  >
    <UiField v-model="draft.note" label="What it is" hint="Any small item that someone might have packed." />
    <UiCheck v-model="draft.shared" label="Share with players" />
  </UiDialog>
</template>
