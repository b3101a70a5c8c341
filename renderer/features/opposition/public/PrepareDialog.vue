<script setup lang="ts">
import { Percent, Plus } from '@lucide/vue'
import { shallowRef } from 'vue'
import { prepareEncounter } from '@shared/opposition/commands/prepared'
import type { Lineup, PreparedEncounter } from '@shared/opposition/schema'
import { crewTemplatesOf, usualSquad } from '@shared/opposition/templates'
import CrewPicker from '@renderer/features/encounter/public/CrewPicker.vue'
import RecordBacklinks from '@renderer/features/notes/public/RecordBacklinks.vue'
import { useCampaign } from '@renderer/stores/campaign'
import { openMenu } from '@renderer/ui/overlays'
import UiButton from '@renderer/ui/UiButton.vue'
import GmNotes from '@renderer/features/notes/public/GmNotes.vue'
import UiDialog from '@renderer/ui/UiDialog.vue'
import UiField from '@renderer/ui/UiField.vue'
import { useLineupDraft } from './lineupDraft'
import { openOdds } from './openOdds'
import SquadTable from './SquadTable.vue'

const { from } = defineProps<{ from: Lineup & Partial<PreparedEncounter> }>()
const campaign = useCampaign()
const { crewIds, sides, squads, lineup } = useLineupDraft(from)
const [name, notes] = [shallowRef(from.name ?? ''), shallowRef(from.notes ?? '')]

const save = (): Promise<unknown> =>
  campaign.dispatch(prepareEncounter, { id: from.id, name: name.value, notes: notes.value, ...lineup.value })

const offerTemplates = (event: Event): Promise<void> =>
  openMenu(
    event,
    crewTemplatesOf(campaign.state).map((template) => ({
      label: template.name,
      run: () => (squads.value = [...squads.value, usualSquad(template)]),
    })),
  )
</script>

<template>
  <UiDialog
    :title="from.id ? 'Edit a prepared encounter' : 'Prepare an encounter'"
    width="50rem"
    action-label="Save for later"
    :action="save"
  >
    <UiField v-model="name" label="Name" placeholder="Ambush at the airlock" />
    <CrewPicker v-model="crewIds" v-model:sides="sides" />
    <SquadTable v-model="squads" />
    <GmNotes v-model="notes" />
    <RecordBacklinks v-if="from.id" :id="from.id" />
    <template #actions>
      <UiButton :icon="Plus" aria-haspopup="menu" @click="offerTemplates">From a template</UiButton>
      <UiButton :icon="Percent" @click="openOdds(lineup)">Odds</UiButton>
    </template>
  </UiDialog>
</template>
