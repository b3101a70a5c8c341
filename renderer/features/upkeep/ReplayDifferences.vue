<script setup lang="ts">
import { computed } from 'vue'
import { countText } from '@shared/core/text/format'
import { billedText, lineName, resultText } from '@shared/money/text/upkeep'
import type { Books } from '@shared/money/upkeep/books'
import { replayDifferences } from '@shared/money/upkeep/forecast'
import { useCampaign } from '@renderer/stores/campaign'
import ChangeList from './ChangeList.vue'

const { funds } = defineProps<{ funds: readonly Books[] }>()
const campaign = useCampaign()

const rows = computed(() => {
  const { words } = campaign
  return replayDifferences(funds).map(({ month, fundId, line }) => ({
    key: `${month}/${fundId}/${line.key}`,
    name: lineName(line, words),
    detail: `${words.name(fundId)} · ${words.month(month)}`,
    from: billedText(line, words),
    to: resultText(line, words),
  }))
})
</script>

<template>
  <section :class="['callout', rows.length > 0 ? 'warn' : 'good']" aria-label="What will differ">
    <p role="status">
      <b>{{ rows.length > 0 ? `${countText(rows.length, 'line')} will differ` : 'Nothing will differ' }}</b>
      when
      {{
        campaign.state.reopenings.size > 1
          ? `the ${campaign.state.reopenings.size} reopened months close`
          : 'this month closes'
      }}
      again.
    </p>
    <ChangeList v-if="rows.length > 0" label="Lines that will differ" :rows />
    <p v-else class="small">Each line is billed as it was. A correction that you make shows here.</p>
  </section>
</template>
