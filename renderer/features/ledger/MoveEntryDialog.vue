<script setup lang="ts">
import { shallowRef } from 'vue'
import { correctEntry, type EntryPlace } from '@shared/money/commands/entries'
import { useCampaign } from '@renderer/stores/campaign'
import UiDialog from '@renderer/ui/UiDialog.vue'
import UiSelect from '@renderer/ui/UiSelect.vue'
import { monthOptions } from './fundRecords'

const { place } = defineProps<{ place: EntryPlace }>()
const campaign = useCampaign()
const toMonth = shallowRef(place.month)
const options = monthOptions(0, campaign.state.campaign.month, [place.month]).reverse()
</script>

<template>
  <UiDialog
    title="Move entry"
    action-label="Move entry"
    :action="() => campaign.dispatch(correctEntry, { ...place, fields: {}, toMonth })"
  >
    <UiSelect v-model="toMonth" label="To month" :options />
  </UiDialog>
</template>
