<script setup lang="ts">
import { Trash2 } from '@lucide/vue'
import { computed } from 'vue'
import { deleteFaction, editFaction, type FactionEdit } from '@shared/standing/commands/factions'
import { FACTION_KIND_LABELS } from '@shared/standing/text'
import { useCampaign } from '@renderer/stores/campaign'
import { useClose } from '@renderer/ui/dialogClose'
import { optionsFrom } from '@renderer/ui/options'
import GmNotes from '@renderer/ui/GmNotes.vue'
import UiButton from '@renderer/ui/UiButton.vue'
import UiDialog from '@renderer/ui/UiDialog.vue'
import UiField from '@renderer/ui/UiField.vue'
import UiSelect from '@renderer/ui/UiSelect.vue'
import VisibilityFields from '@renderer/ui/VisibilityFields.vue'
import FactionTies from './FactionTies.vue'

const { factionId } = defineProps<{ factionId: string }>()
const campaign = useCampaign()
const close = useClose()
const faction = computed(() => campaign.state.factions.get(factionId))
const save = (fields: FactionEdit): Promise<void> => campaign.dispatch(editFaction, { factionId, fields })

async function remove(): Promise<void> {
  close()
  await campaign.act(deleteFaction, { factionId })
}
</script>

<template>
  <UiDialog :title="campaign.words.name(factionId)" width="34rem">
    <template v-if="faction">
      <div class="columns" style="--min: 12rem">
        <UiField :model-value="faction.name" label="Name" :save="(name) => save({ name })" />
        <UiSelect
          :model-value="faction.kind"
          label="Kind"
          :options="optionsFrom(FACTION_KIND_LABELS)"
          :save="(kind) => save({ kind })"
        />
      </div>
      <GmNotes :model-value="faction.notes" :save="(notes) => save({ notes })" />
      <VisibilityFields :record="faction" :save />
      <FactionTies :faction />
    </template>
    <template #actions>
      <UiButton v-if="faction" kind="danger" :icon="Trash2" @click="remove">Delete faction</UiButton>
      <UiButton class="push" @click="close()">Done</UiButton>
    </template>
  </UiDialog>
</template>
