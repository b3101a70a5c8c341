<script setup lang="ts">
import { Plus } from '@lucide/vue'
import { useCampaign } from '@renderer/stores/campaign'
import UiButton from '@renderer/ui/UiButton.vue'
import UiCard from '@renderer/ui/UiCard.vue'
import { setAura } from '@shared/ships/commands/posts'
import type { Ship } from '@shared/ships/schema'
import { type Aura, AURAS } from '@shared/ships/kinds'
import type { PostedRows } from '@shared/ships/morale/groups'
import { AURA_BONUS } from '@shared/ships/morale/save'
import { AURA_LABELS } from '@shared/ships/text/morale'
import { pickAboard } from './pickAboard'
import PostHolders from './PostHolders.vue'

const { ship, rows } = defineProps<{ ship: Ship; rows: readonly PostedRows[] }>()
const campaign = useCampaign()

const bestow = (aura: Aura): Promise<void> =>
  pickAboard({
    ship,
    title: `Who bears the ${AURA_LABELS[aura]} aura?`,
    rows: rows.filter((row) => !row.auras.includes(aura)),
    save: (personId) => campaign.dispatch(setAura, { shipId: ship.id, aura, personId, bears: true }),
  })
</script>

<template>
  <UiCard title="Auras" subtitle="Each kind counts once, while a bearer is able.">
    <div class="stack tight">
      <div v-for="aura in AURAS" :key="aura" class="row nowrap">
        <span class="kind"
          >{{ AURA_LABELS[aura] }} <span class="muted">+{{ AURA_BONUS[aura] }}</span></span
        >
        <PostHolders
          :post="`the ${AURA_LABELS[aura]} aura`"
          :holders="rows.filter((row) => row.auras.includes(aura))"
          vacant="Nobody"
          @relieve="
            campaign.act(setAura, { shipId: ship.id, aura, personId: $event.person.id, bears: false })
          "
        />
        <UiButton
          kind="quiet"
          :icon="Plus"
          :label="`Give someone the ${AURA_LABELS[aura]} aura`"
          @click="bestow(aura)"
        />
      </div>
    </div>
  </UiCard>
</template>

<style scoped>
.kind {
  flex: 0 0 10.5rem;
}
</style>
