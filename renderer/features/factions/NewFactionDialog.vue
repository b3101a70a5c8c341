<script setup lang="ts">
import { shallowReactive } from 'vue'
import { createFaction } from '@shared/standing/commands/factions'
import type { FactionKind } from '@shared/standing/kinds'
import { FACTION_KIND_LABELS } from '@shared/standing/text'
import { useCampaign } from '@renderer/stores/campaign'
import { optionsFrom } from '@renderer/ui/options'
import GmNotes from '@renderer/features/notes/public/GmNotes.vue'
import UiDialog from '@renderer/ui/UiDialog.vue'
import UiField from '@renderer/ui/UiField.vue'
import UiSelect from '@renderer/ui/UiSelect.vue'
import VisibilityFields from '@renderer/ui/VisibilityFields.vue'
import { SECRET } from '@shared/players/kinds'

const campaign = useCampaign()
const draft = shallowReactive({ name: '', kind: 'other' as FactionKind, ...SECRET, notes: '' })
</script>

<template>
  <UiDialog
    title="New faction"
    action-label="Add faction"
    :action="() => campaign.dispatch(createFaction, { ...draft })"
  >
    <UiField v-model="draft.name" label="Name" />
    <UiSelect v-model="draft.kind" label="Kind" :options="optionsFrom(FACTION_KIND_LABELS)" />
    <GmNotes v-model="draft.notes" />
    <VisibilityFields :record="draft" @edit="Object.assign(draft, $event)" />
  </UiDialog>
</template>
