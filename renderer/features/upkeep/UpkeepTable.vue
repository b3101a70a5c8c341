<script setup lang="ts">
import { RotateCcw } from '@lucide/vue'
import { computed, onMounted, shallowRef, useTemplateRef } from 'vue'
import { resetUpkeep } from '@shared/money/commands/preview'
import { differs, directionOf, isShortfall, type UpkeepLine } from '@shared/money/upkeep/lines'
import type { Upkeep } from '@shared/money/upkeep/upkeep'
import { countText, matcher, searchKey } from '@shared/core/text/format'
import { basisText, billedText, lineName, outcomeText, signedMoney } from '@shared/money/text/upkeep'
import { dotted } from '@shared/core/text/sheet'
import { AnyEmblem } from '@renderer/features/emblems/public/emblems'
import { useCampaign } from '@renderer/stores/campaign'
import { useColumns } from '@renderer/ui/useColumns'
import type { Column } from '@renderer/ui/column'
import UiButton from '@renderer/ui/UiButton.vue'
import UiCheck from '@renderer/ui/UiCheck.vue'
import UiSearch from '@renderer/ui/UiSearch.vue'
import UiTable from '@renderer/ui/UiTable.vue'
import LineAmount from './LineAmount.vue'
import LineHandling from './LineHandling.vue'

const COLUMNS: Column[] = [
  { key: 'name', label: 'Line' },
  { key: 'due', label: 'Amount', width: 8.2, numeric: true },
  {
    key: 'handling',
    label: 'Handling',
    width: 7,
    tip: 'A skipped line costs nothing. A forced one may overdraw the fund.',
  },
  { key: 'outcome', label: 'Result', width: 9 },
  { key: 'change', label: 'Change', width: 8.2, numeric: true },
  { key: 'balance', label: 'Fund', width: 8.2, numeric: true },
]
const TONES = { paid: '', skipped: '', dropped: '', forced: 'warn', short: 'bad', lapsed: 'bad' }

/** A fund's heading has no line. */
interface Row {
  result: Upkeep
  line?: UpkeepLine
}

const { results, showFundId, sharesWidth } = defineProps<{
  results: readonly Upkeep[]
  showFundId?: string
  sharesWidth?: boolean
}>()
const campaign = useCampaign()
const month = computed(() => campaign.state.campaign.month)
const table = useTemplateRef('table')
const columns = useColumns(COLUMNS, ['change'], () => (sharesWidth ? 1450 : 1100))
const query = shallowRef('')
const onlyShort = shallowRef(false)

const isAdjusted = (line: UpkeepLine): boolean => line.adjustment !== undefined
const isEditable = ({ kind, outcome }: UpkeepLine): boolean => kind !== 'receipt' && outcome !== 'dropped'
const isReopened = computed(() => campaign.state.reopenings.size > 0)
const adjusted = computed(() => results.flatMap((result) => result.lines.filter(isAdjusted)).length)
const rows = computed((): Row[] => {
  const matches = matcher(query.value)
  return results
    .filter(({ lines }) => !onlyShort.value || lines.some((line) => isShortfall(line) || isAdjusted(line)))
    .filter(
      ({ books, lines }) =>
        !query.value ||
        [books.fundId, ...lines.map((line) => line.crewId)].some((id) =>
          matches(searchKey(campaign.words.name(id))),
        ),
    )
    .flatMap((result) => [
      { result },
      ...result.lines
        .filter((line) => line.outcome !== 'dropped' || differs(line))
        .map((line) => ({ result, line })),
    ])
})

function detailOf({ books }: Upkeep, line: UpkeepLine): string {
  const { words } = campaign
  if (line.kind === 'receipt')
    return [
      `from ${words.name(line.crewId)}`,
      basisText({ ...line, basis: { month: line.basis.month } }, words),
    ]
      .filter(Boolean)
      .join(' · ')
  const whose = line.holderId || (line.crewId !== books.fundId && line.crewId)
  return [whose && words.name(whose), basisText(line, words)].filter(Boolean).join(' · ')
}

/** Arrears far beyond what the fund can pay get no lines. */
function unlistedText({ books, lines }: Upkeep): string {
  const unlisted = books.arrears.length - lines.filter(({ kind }) => kind === 'arrears').length
  return unlisted > 0 && !isReopened.value ? `, and ${countText(unlisted, 'later arrear')} not listed` : ''
}

onMounted(() => {
  const last = rows.value.findLastIndex(({ result }) => result.books.fundId === showFundId)
  if (last > 0) table.value?.scrollTo(last)
})
</script>

<template>
  <div class="row">
    <UiSearch v-model="query" label="Find a crew" />
    <UiCheck v-model="onlyShort" label="Only funds that fall short" />
    <UiButton
      v-if="adjusted > 0"
      class="push"
      kind="quiet"
      :icon="RotateCcw"
      @click="campaign.act(resetUpkeep, { month })"
      >Reset {{ countText(adjusted, 'changed line') }}</UiButton
    >
  </div>
  <UiTable
    ref="table"
    class="lines"
    label="Upkeep preview"
    :rows
    :columns
    :row-key="({ result, line }) => line?.key ?? result.books.fundId"
    :row-class="({ line }) => (line ? undefined : 'fund')"
  >
    <template #name="{ row: { result, line } }">
      <p
        v-if="line"
        :class="['truncate line', { stacked: sharesWidth }]"
        :data-tip="sharesWidth ? dotted(lineName(line, campaign.words), detailOf(result, line)) : undefined"
      >
        {{ lineName(line, campaign.words) }}
        <span
          v-if="isReopened && differs(line)"
          class="badge warn"
          :data-tip="`Before: ${billedText(line, campaign.words)}`"
          >Differs</span
        >
        <span class="small muted truncate detail">{{ detailOf(result, line) }}</span>
      </p>
      <p v-else class="truncate">
        <AnyEmblem :id="result.books.fundId" class="crest" />
        <a :href="`#/ledger/${result.books.fundId}`">{{ campaign.words.name(result.books.fundId) }}</a>
        <span class="small muted">
          has {{ campaign.words.money(result.books.balance) }}{{ unlistedText(result) }}</span
        >
      </p>
    </template>
    <template #due="{ row: { line } }"
      ><LineAmount v-if="line && isEditable(line)" :line :month /><span v-else-if="line" class="muted">{{
        campaign.words.money(line.due)
      }}</span></template
    >
    <template #handling="{ row: { result, line } }">
      <LineHandling v-if="line && isEditable(line)" :line :month />
      <a v-else-if="!line" class="small add" :href="`#/ledger/${result.books.fundId}?tab=Recurring`"
        >Add a line</a
      >
    </template>
    <template #outcome="{ row: { result, line } }">
      <span v-if="line" :class="line.outcome === 'paid' ? 'small muted' : ['badge', TONES[line.outcome]]">{{
        outcomeText(line, campaign.words)
      }}</span>
      <span v-else-if="result.lines.length === 0" class="small muted">Nothing falls due</span>
      <span v-else-if="result.lines.some(isShortfall)" class="small bad">Falls short</span>
    </template>
    <template #change="{ row: { result, line } }">
      <template v-if="!line">{{
        signedMoney(result.closing - result.books.balance, campaign.words)
      }}</template>
      <span v-else-if="directionOf(line.kind) !== 0" :class="{ good: line.change > 0 }">{{
        signedMoney(line.change, campaign.words)
      }}</span>
    </template>
    <template #balance="{ row: { result, line } }">
      <span :class="(line?.balance ?? result.closing) < 0 ? 'bad' : { muted: line }">{{
        campaign.words.money(line?.balance ?? result.closing)
      }}</span>
    </template>
    <template v-if="rows.length === 0" #footer>
      <tr>
        <td :colspan="columns.length" class="muted">No fund matches.</td>
      </tr>
    </template>
  </UiTable>
</template>

<style scoped>
.crest {
  margin: -2px 8px 0 0;
}

.lines {
  --table-height: none;
}

.lines :deep(.fund) {
  background: var(--hover);
  font-weight: 600;
}

.line {
  padding-left: 12px;
}

/* Beside the faction turn, a line has no room for its arithmetic after its name. */
.stacked {
  line-height: 1.2;

  .detail {
    display: block;
    font-size: 0.79rem;
  }
}

p a {
  color: inherit;
}

.add {
  font-weight: 400;
}
</style>
