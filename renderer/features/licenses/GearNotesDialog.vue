<script setup lang="ts">
import type { Id } from '@shared/core/fields'
import { editGear } from '@shared/gear/commands/gear'
import RecordBacklinks from '@renderer/features/notes/public/RecordBacklinks.vue'
import { useCampaign } from '@renderer/stores/campaign'
import { useRecordOrClose } from '@renderer/ui/dialogClose'
import GmNotes from '@renderer/features/notes/public/GmNotes.vue'
import UiDialog from '@renderer/ui/UiDialog.vue'

const { gearId } = defineProps<{ gearId: Id }>()
const campaign = useCampaign()
const gear = useRecordOrClose(() => campaign.state.gear.get(gearId))
const save = (notes: string): Promise<void> => campaign.dispatch(editGear, { gearId, fields: { notes } })
</script>

<template>
  <UiDialog :title="campaign.words.name(gearId)" width="34rem">
    <GmNotes v-if="gear" :model-value="gear.notes" :save />
    <RecordBacklinks :id="gearId" />
  </UiDialog>
</template>
