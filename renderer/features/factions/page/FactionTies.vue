<script setup lang="ts">
import { X } from '@lucide/vue'
import { computed, shallowRef } from 'vue'
import { tieFactions } from '@shared/standing/commands/factions'
import type { Faction } from '@shared/standing/schema'
import type { Stance } from '@shared/standing/kinds'
import { byName } from '@shared/core/lists'
import { tiesOf } from '@shared/standing/reputation'
import { STANCE_LABELS } from '@shared/standing/text'
import { RecordEmblem } from '@renderer/features/emblems/public/emblems'
import { useCampaign } from '@renderer/stores/campaign'
import { namedOptions, optionsFrom, withNone } from '@renderer/ui/options'
import UiButton from '@renderer/ui/UiButton.vue'
import UiCard from '@renderer/ui/UiCard.vue'
import UiSelect from '@renderer/ui/UiSelect.vue'
import LinkRow from './LinkRow.vue'

const { faction } = defineProps<{ faction: Faction }>()
const campaign = useCampaign()
const picked = shallowRef<string | null>(null)

const ties = computed(() => tiesOf(campaign.state, faction))
const others = computed(() => {
  const taken = new Set([faction, ...ties.value].map(({ id }) => id))
  return byName(campaign.state.factions.values()).filter(({ id }) => !taken.has(id))
})

async function tie(otherId: string | null, stance: Stance | null): Promise<void> {
  if (otherId) await campaign.act(tieFactions, { factionId: faction.id, otherId, stance })
  if (otherId === picked.value) picked.value = null
}
</script>

<template>
  <UiCard title="Allies and rivals">
    <p v-if="ties.length === 0" class="small muted">
      None yet. A change of reputation here can carry over to this faction’s allies and rivals.
    </p>
    <LinkRow v-for="other in ties" :key="other.id" :name="other.name" :href="`#/factions/${other.id}`">
      <template #icon><RecordEmblem :record="other" :size="24" /></template>
      <UiSelect
        :class="other.stance === 'ally' ? 'good' : 'bad'"
        style="flex: none"
        :model-value="other.stance"
        :label="`Tie with ${other.name}`"
        hide-label
        :options="optionsFrom(STANCE_LABELS)"
        :save="(stance) => tie(other.id, stance)"
      />
      <UiButton
        kind="quiet"
        :icon="X"
        :label="`End the tie with ${other.name}`"
        @click="tie(other.id, null)"
      />
    </LinkRow>
    <div v-if="others.length > 0" class="row">
      <UiSelect
        v-model="picked"
        style="width: 100%"
        label="Another faction"
        hide-label
        :options="withNone('Another faction…', namedOptions(others))"
      />
      <UiButton :why="!picked && 'Pick a faction first.'" @click="tie(picked, 'ally')">Add ally</UiButton>
      <UiButton :why="!picked && 'Pick a faction first.'" @click="tie(picked, 'rival')">Add rival</UiButton>
    </div>
  </UiCard>
</template>
