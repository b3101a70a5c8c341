<script setup lang="ts">
import { ArrowLeft, Trash2 } from '@lucide/vue'
import { useRouter } from 'vue-router'
import { deleteNpc, editNpc, type NpcEdit, setNpcPortrait } from '@shared/people/commands/npcs'
import type { Npc } from '@shared/people/schema'
import ShowToPlayers from '@renderer/features/presenting/public/ShowToPlayers.vue'
import { useCampaign } from '@renderer/stores/campaign'
import GmNotes from '@renderer/features/notes/public/GmNotes.vue'
import TitleField from '@renderer/ui/TitleField.vue'
import UiButton from '@renderer/ui/UiButton.vue'
import UiCard from '@renderer/ui/UiCard.vue'
import UiField from '@renderer/ui/UiField.vue'
import UiScreen from '@renderer/ui/UiScreen.vue'
import UiSelect from '@renderer/ui/UiSelect.vue'
import VisibilityFields from '@renderer/ui/VisibilityFields.vue'
import { PersonFace } from '../emblems/public/emblems'
import PortraitPicker from '../emblems/public/PortraitPicker.vue'
import RecordLink from '../emblems/public/RecordLink.vue'
import GoalList from '../factions/public/GoalList.vue'
import RecordBacklinks from '../notes/public/RecordBacklinks.vue'
import { placeOptions } from '../places/public/placeOptions'
import { factionOptions } from '../reputation/public/factionOptions'
import NpcRelations from './NpcRelations.vue'
import NpcScores from './NpcScores.vue'

const { npc } = defineProps<{ npc: Npc }>()
const campaign = useCampaign()
const router = useRouter()
const npcId = npc.id
const edit = (fields: NpcEdit): Promise<void> => campaign.dispatch(editNpc, { npcId, fields })
</script>

<template>
  <UiScreen>
    <template #title>
      <TitleField :record="npc" label="Name" :save="(name) => edit({ name })">
        <PersonFace :person="npc" :size="32" />
      </TitleField>
      <div class="row">
        <RecordLink :id="npc.factionId" collection="factions" />
        <RecordLink :id="npc.placeId" collection="places" />
      </div>
    </template>
    <template #actions>
      <UiButton :icon="ArrowLeft" @click="router.push('/people')">All people</UiButton>
      <ShowToPlayers
        :choice="{ path: 'people', id: npcId }"
        :pictures="npc.portraitId ? [{ id: npc.portraitId }] : []"
      />
      <UiButton :icon="Trash2" :label="`Delete ${npc.name}`" @click="campaign.act(deleteNpc, { npcId })" />
    </template>
    <div class="columns" style="--min: 24rem">
      <UiCard title="Who they are">
        <div class="row nowrap about">
          <PortraitPicker :person="npc" :save="(image) => campaign.act(setNpcPortrait, { npcId, image })" />
          <div class="columns grow" style="--min: 9rem">
            <UiField
              class="wide"
              :model-value="npc.occupation"
              label="Occupation"
              :told-with="npc.id"
              :save="(occupation) => edit({ occupation })"
            />
            <UiSelect
              :model-value="npc.factionId"
              label="Faction"
              :options="factionOptions(null)"
              :save="(factionId) => edit({ factionId })"
            />
            <UiSelect
              :model-value="npc.placeId"
              label="Place"
              :options="placeOptions('No place')"
              :save="(placeId) => edit({ placeId })"
            />
          </div>
        </div>
        <GmNotes :model-value="npc.notes" :save="(notes) => edit({ notes })" />
        <VisibilityFields :record="npc" :save="edit" />
      </UiCard>
      <div class="stack">
        <NpcRelations :npc />
        <NpcScores :npc />
        <GoalList :owner="{ npcId }" />
        <RecordBacklinks :id="npc.id" />
      </div>
    </div>
  </UiScreen>
</template>

<style scoped>
.about {
  align-items: start;
  gap: var(--gap);
}

.wide {
  grid-column: 1 / -1;
}
</style>
