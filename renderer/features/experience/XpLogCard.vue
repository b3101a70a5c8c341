<script setup lang="ts">
import { computed } from 'vue'
import type { Crew } from '@shared/crews/schema'
import type { Experience } from '@shared/experience/schema'
import { unspentXp } from '@shared/experience/xp'
import { numberText, signedText } from '@shared/core/text/format'
import { xpEntryText } from '@shared/experience/text'
import { useCampaign } from '@renderer/stores/campaign'
import type { Column } from '@renderer/ui/column'
import UiCard from '@renderer/ui/UiCard.vue'
import UiTable from '@renderer/ui/UiTable.vue'
import ActionButton from '@renderer/ui/ActionButton.vue'
import { award, donate } from './public/actions'

const { crew, experience } = defineProps<{ crew: Crew; experience: Experience }>()
const campaign = useCampaign()

const COLUMNS: Column[] = [
  { key: 'month', label: 'Month', width: 9.5 },
  { key: 'what', label: 'What' },
  { key: 'points', label: 'XP', width: 4.5, numeric: true },
]
const rows = computed(() => experience.log.map((entry, index) => ({ ...entry, index })).reverse())
</script>

<template>
  <UiCard
    :title="`${numberText(unspentXp(experience))} unspent XP`"
    subtitle="The crew’s own, apart from its members’."
  >
    <template #actions>
      <ActionButton :action="donate(crew)" />
      <ActionButton kind="primary" :action="award(crew)" />
    </template>
    <UiTable
      v-if="rows.length > 0"
      class="log"
      label="XP log"
      :rows
      :columns="COLUMNS"
      :row-key="(row) => row.index"
    >
      <template #month="{ row }">{{ campaign.words.month(row.month) }}</template>
      <template #what="{ row }"
        ><p class="truncate">{{ xpEntryText(row, campaign.words) }}</p></template
      >
      <template #points="{ row }"
        ><span :class="{ good: row.points > 0 }">{{ signedText(row.points) }}</span></template
      >
    </UiTable>
    <p v-else class="muted">Awards and members’ donations pay for boosts, techniques and allies.</p>
  </UiCard>
</template>

<style scoped>
.log {
  --table-height: 20rem;
}
</style>
