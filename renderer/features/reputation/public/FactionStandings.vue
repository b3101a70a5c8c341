<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import { activeCrews } from '@shared/crews/family'
import { reputationOf } from '@shared/standing/reputation'
import type { Faction } from '@shared/standing/schema'
import { RecordEmblem } from '@renderer/features/emblems/public/emblems'
import { useCampaign } from '@renderer/stores/campaign'
import { openDialog } from '@renderer/ui/overlays'
import UiButton from '@renderer/ui/UiButton.vue'
import UiCard from '@renderer/ui/UiCard.vue'
import StandingChart from '../StandingChart.vue'
import StandingDialog from '../StandingDialog.vue'
import ReputationBadge from './ReputationBadge.vue'

/** Each chart loads its crew's whole history. */
const FIRST = 5

const { faction } = defineProps<{ faction: Faction }>()
const campaign = useCampaign()
const shown = shallowRef(FIRST)

const rows = computed(() =>
  activeCrews(campaign.state)
    .map((crew) => ({ crew, value: reputationOf(campaign.state, crew.id, faction.id) }))
    .sort((a, b) => Number(a.value === null) - Number(b.value === null)),
)
</script>

<template>
  <UiCard
    v-if="rows.length > 0"
    title="Standing"
    :subtitle="`What it thinks of each crew, from −5 to +5. The charts run from ${campaign.words.month(0)} to today.`"
  >
    <div v-for="{ crew, value } in rows.slice(0, shown)" :key="crew.id" class="standing">
      <p class="row nowrap">
        <RecordEmblem :record="crew" :size="24" />
        <span class="truncate">{{ crew.name }}</span>
      </p>
      <StandingChart v-if="value !== null" :crew-id="crew.id" :faction-id="faction.id" :value />
      <button
        type="button"
        :data-tip="`History and changes for ${crew.name}`"
        @click="openDialog(StandingDialog, { crewId: crew.id, factionId: faction.id })"
      >
        <span class="sr-only">{{ crew.name }}: </span><ReputationBadge :value />
      </button>
    </div>
    <UiButton v-if="rows.length > shown" repeats @click="shown += FIRST * 5"
      >Show more of {{ rows.length }} crews</UiButton
    >
  </UiCard>
</template>

<style scoped>
.standing {
  display: grid;
  grid-template-columns: minmax(7rem, 1fr) 2fr 7rem;
  align-items: center;
  gap: var(--gap);
}

button {
  grid-column: 3;
  justify-self: end;
  min-height: 24px;
}
</style>
