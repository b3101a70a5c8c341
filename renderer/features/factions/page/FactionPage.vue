<script setup lang="ts">
import { ArrowLeft, Trash2 } from '@lucide/vue'
import { useRouter } from 'vue-router'
import { colorOf } from '@shared/pictures/emblems'
import { deleteFaction, editFaction, type FactionEdit, setStrength } from '@shared/standing/commands/factions'
import type { Faction } from '@shared/standing/schema'
import { FACTION_KIND_LABELS } from '@shared/standing/text'
import EmblemPicker from '@renderer/features/emblems/public/EmblemPicker.vue'
import RecordBacklinks from '@renderer/features/notes/public/RecordBacklinks.vue'
import ShowToPlayers from '@renderer/features/presenting/public/ShowToPlayers.vue'
import FactionStandings from '@renderer/features/reputation/public/FactionStandings.vue'
import { useCampaign } from '@renderer/stores/campaign'
import { optionalInteger } from '@renderer/stores/codecs'
import { PAINTS } from '@renderer/ui/emblemArt'
import GmNotes from '@renderer/features/notes/public/GmNotes.vue'
import { optionsFrom } from '@renderer/ui/options'
import TitleField from '@renderer/ui/TitleField.vue'
import UiButton from '@renderer/ui/UiButton.vue'
import UiCard from '@renderer/ui/UiCard.vue'
import UiField from '@renderer/ui/UiField.vue'
import UiScreen from '@renderer/ui/UiScreen.vue'
import UiSelect from '@renderer/ui/UiSelect.vue'
import VisibilityBadge from '@renderer/ui/VisibilityBadge.vue'
import VisibilityFields from '@renderer/ui/VisibilityFields.vue'
import GoalList from '../public/GoalList.vue'
import FactionCrews from './FactionCrews.vue'
import FactionDealings from './FactionDealings.vue'
import FactionPeople from './FactionPeople.vue'
import FactionPlaces from './FactionPlaces.vue'
import FactionTies from './FactionTies.vue'

const { faction } = defineProps<{ faction: Faction }>()
const campaign = useCampaign()
const router = useRouter()
const factionId = faction.id

const save = (fields: FactionEdit): Promise<void> => campaign.dispatch(editFaction, { factionId, fields })
</script>

<template>
  <UiScreen>
    <template #title>
      <a class="row nowrap tight small back" href="#/factions"><ArrowLeft />All factions</a>
    </template>
    <template #actions>
      <ShowToPlayers :choice="{ path: 'factions', id: factionId }" />
      <UiButton
        kind="quiet"
        :icon="Trash2"
        @click="router.push('/factions').then(() => campaign.act(deleteFaction, { factionId }))"
        >Delete faction</UiButton
      >
    </template>
    <div class="card painted row banner" :style="{ '--paint': PAINTS[colorOf(faction)] }">
      <EmblemPicker collection="factions" :record="faction" :size="68" />
      <div class="about">
        <TitleField :record="faction" label="Faction name" :save="(name) => save({ name })" />
        <UiField
          class="description"
          :model-value="faction.description"
          :told-with="faction.id"
          label="Description"
          placeholder="Describe it as the players would know it"
          bare
          multiline
          rows="1"
          :save="(description) => save({ description })"
        />
      </div>
      <VisibilityBadge :visibility="faction.visibility" />
      <UiSelect
        :model-value="faction.kind"
        label="Kind"
        :options="optionsFrom(FACTION_KIND_LABELS)"
        :save="(kind) => save({ kind })"
      />
      <UiField
        class="strength"
        :model-value="faction.strength ?? null"
        label="Strength"
        :codec="optionalInteger"
        :placeholder="String(campaign.state.campaign.rules.factionStrength)"
        data-tip="Its goals roll 3d6 against this as each month ends."
        :save="(strength) => campaign.dispatch(setStrength, { factionId, strength })"
      />
    </div>
    <div class="parts">
      <div class="stack">
        <GoalList :owner="{ factionId }" />
        <FactionStandings :faction />
        <FactionDealings :faction />
        <UiCard title="Notes and secrets">
          <GmNotes :model-value="faction.notes" :save="(notes) => save({ notes })" />
          <VisibilityFields :record="faction" :save without-description />
        </UiCard>
      </div>
      <div class="stack">
        <FactionTies :faction />
        <FactionPeople :faction />
        <FactionCrews :faction />
        <FactionPlaces :faction />
        <RecordBacklinks :id="factionId" />
      </div>
    </div>
  </UiScreen>
</template>

<style scoped>
.back {
  display: inline-flex;
  min-height: 24px;
}

.banner {
  gap: var(--gap);
  background: linear-gradient(
    100deg,
    color-mix(in srgb, var(--paint) 14%, var(--surface)),
    var(--surface) 70%
  );
}

.about {
  flex: 1 1 16rem;
  min-width: 0;
}

.description :deep(textarea) {
  min-height: 0;
  resize: none;
  field-sizing: content;
}

.strength {
  width: 4.5rem;
}

.parts {
  display: grid;
  grid-template-columns: minmax(0, 1fr) minmax(17rem, 34%);
  align-items: start;
  gap: var(--gap);
}
</style>
