<script setup lang="ts">
import { ArrowDownLeft, ArrowUpRight } from '@lucide/vue'
import { computed } from 'vue'
import { dotted } from '@shared/core/text/sheet'
import { fundOf, pageId } from '@shared/money/funds'
import { ledgerRows } from '@shared/money/ledger'
import { categoryText, entryText } from '@shared/money/text/entries'
import { signedMoney } from '@shared/money/text/upkeep'
import { useArchive } from '@renderer/stores/archive'
import { useCampaign } from '@renderer/stores/campaign'
import { ROWS } from '../rows'
import DeskRows from './DeskRows.vue'

const { fundId } = defineProps<{ fundId: string }>()
const campaign = useCampaign()
const fund = computed(() => fundOf(campaign.state, fundId))
const pages = useArchive('ledger', () =>
  fund.value.months.slice(-ROWS.entries).map(({ month }) => pageId(fundId, month)),
)

const rows = computed(() =>
  ledgerRows(fund.value, pages.value?.values() ?? [])
    .slice(-ROWS.entries)
    .reverse()
    .map(({ entry, month }) => {
      const [text, category] = [entryText(entry, campaign.words), categoryText(entry.category)]
      const detail = dotted(text && category, campaign.words.month(month))
      return { cents: entry.cents, title: text || category, detail, address: `/ledger/${fundId}` }
    }),
)
</script>

<template>
  <DeskRows
    v-if="pages"
    :rows
    empty="No entries yet. Open the ledger, and enter any starting money as income."
  >
    <template #art="{ row: { cents } }">
      <span :class="['icon-plate', { good: cents > 0 }]">
        <component :is="cents > 0 ? ArrowDownLeft : ArrowUpRight" />
      </span>
    </template>
    <template #end="{ row: { cents } }">
      <b :class="['numeric', { good: cents > 0 }]">{{ signedMoney(cents, campaign.words) }}</b>
    </template>
  </DeskRows>
</template>
