<script setup lang="ts">
import { X } from '@lucide/vue'
import { computed, shallowRef } from 'vue'
import { tieFactions } from '@shared/standing/commands/factions'
import type { Faction } from '@shared/standing/schema'
import type { Stance } from '@shared/standing/kinds'
import { byName } from '@shared/core/lists'
import { tiesOf } from '@shared/standing/reputation'
import { STANCE_LABELS } from '@shared/standing/text'
import { useCampaign } from '@renderer/stores/campaign'
import { namedOptions, optionsFrom, withNone } from '@renderer/ui/options'
import UiButton from '@renderer/ui/UiButton.vue'
import UiSelect from '@renderer/ui/UiSelect.vue'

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
  <section class="stack tight">
    <h3>Allies and rivals</h3>
    <p v-if="ties.length === 0" class="small muted">
      None yet. A change of reputation here can carry over to this faction’s allies and rivals.
    </p>
    <div v-for="other in ties" :key="other.id" class="row nowrap">
      <span class="grow truncate">{{ other.name }}</span>
      <UiSelect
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
    </div>
    <div v-if="others.length > 0" class="row nowrap">
      <UiSelect
        v-model="picked"
        class="grow"
        label="Another faction"
        hide-label
        :options="withNone('Another faction…', namedOptions(others))"
      />
      <UiButton :why="!picked && 'Pick a faction first.'" @click="tie(picked, 'ally')">Add ally</UiButton>
      <UiButton :why="!picked && 'Pick a faction first.'" @click="tie(picked, 'rival')">Add rival</UiButton>
    </div>
  </section>
</template>
