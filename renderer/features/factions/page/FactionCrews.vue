<script setup lang="ts">
import { X } from '@lucide/vue'
import { computed } from 'vue'
import { activeCrews } from '@shared/crews/family'
import { setCrewFaction } from '@shared/standing/commands/factions'
import type { Faction } from '@shared/standing/schema'
import RoleBadge from '@renderer/features/crews/public/RoleBadge.vue'
import { RecordEmblem } from '@renderer/features/emblems/public/emblems'
import { useCampaign } from '@renderer/stores/campaign'
import UiButton from '@renderer/ui/UiButton.vue'
import UiCard from '@renderer/ui/UiCard.vue'
import AddSelect from './AddSelect.vue'
import LinkRow from './LinkRow.vue'

const { faction } = defineProps<{ faction: Faction }>()
const campaign = useCampaign()
const crews = computed(() => activeCrews(campaign.state))
const own = computed(() => crews.value.filter(({ factionId }) => factionId === faction.id))
const others = computed(() => crews.value.filter(({ factionId }) => factionId !== faction.id))
</script>

<template>
  <UiCard v-if="crews.length > 0" title="Crews">
    <div class="stack tight">
      <LinkRow v-for="crew in own" :key="crew.id" :name="crew.name" :href="`#/crews/${crew.id}`">
        <template #icon><RecordEmblem :record="crew" :size="24" /></template>
        <RoleBadge :role="crew.role" />
        <UiButton
          kind="quiet"
          :icon="X"
          :label="`Take ${crew.name} out of this faction`"
          @click="campaign.act(setCrewFaction, { crewId: crew.id, factionId: null })"
        />
      </LinkRow>
      <AddSelect
        label="Add a crew"
        :items="others"
        :add="(crewId) => campaign.dispatch(setCrewFaction, { crewId, factionId: faction.id })"
      />
    </div>
  </UiCard>
</template>
