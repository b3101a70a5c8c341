<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import { answerPrompt } from '@shared/encounter/commands/answers'
import { sum } from '@shared/core/lists'
import type { CrewCondition } from '@shared/crews/condition'
import { bearersOf, evenSplit } from '@shared/encounter/injury'
import { hpLeftOf } from '@shared/crews/member'
import { headsText, numberText } from '@shared/core/text/format'
import { useCampaign } from '@renderer/stores/campaign'
import type { Column } from '@renderer/ui/column'
import UiButton from '@renderer/ui/UiButton.vue'
import UiDialog from '@renderer/ui/UiDialog.vue'
import UiField from '@renderer/ui/UiField.vue'
import UiTable from '@renderer/ui/UiTable.vue'
import { partedRows } from '../crews/public/rowParts'
import { wholeWithin } from './public/amounts'

const { condition, total } = defineProps<{ condition: CrewCondition; total: number }>()
const campaign = useCampaign()

const COLUMNS: Column[] = [
  { key: 'name', label: 'Member' },
  { key: 'hp', label: 'Own HP', width: 6, numeric: true },
  {
    key: 'share',
    label: 'Damage',
    width: 6.5,
    numeric: true,
    tip: 'A row of several spreads its share evenly.',
  },
]
const rows = partedRows(condition.crew, condition.roster)
const codec = wholeWithin(0, total)

function evenly(): number[] {
  const able = new Set(bearersOf(condition))
  const bearers = rows.flatMap(({ people }) => people.filter((person) => able.has(person)))
  const parts = new Map(evenSplit(bearers, total).map((points, index) => [bearers[index]?.id, points]))
  return rows.map(({ ids }) => sum(ids, (id) => parts.get(id) ?? 0))
}

const points = shallowRef(evenly())
const left = computed(() => total - sum(points.value, (each) => each))

function share(): Promise<void> {
  const shares = rows.map(({ ids }, index) => ({ personIds: ids, points: points.value[index] ?? 0 }))
  return campaign.dispatch(answerPrompt, { crewId: condition.crew.id, kind: 'share', shares })
}
</script>

<template>
  <UiDialog :title="`Share out ${numberText(total)} damage`" :action="share" action-label="Share out">
    <UiTable class="shares" label="Shares" :rows :columns="COLUMNS" :row-key="(row) => row.person.id">
      <template #name="{ row }"
        >{{ headsText(row.person.name, row.person.count) }}
        <span class="muted">{{ row.text }}</span></template
      >
      <template #hp="{ row }">{{ numberText(hpLeftOf(row.person)) }}</template>
      <template #share="{ row, index }">
        <UiField
          :model-value="points[index] ?? 0"
          :label="`Damage to ${row.person.name} ${row.text}`.trim()"
          :codec
          hide-label
          @update:model-value="points = points.with(index, $event)"
        />
      </template>
    </UiTable>
    <p :class="left === 0 ? 'muted' : 'warn'" role="status">
      {{
        left === 0
          ? 'All of it is shared out.'
          : `${numberText(Math.abs(left))} ${left > 0 ? 'left to share out' : 'too much'}.`
      }}
    </p>
    <template #actions>
      <UiButton kind="quiet" @click="points = evenly()">Even split</UiButton>
      <UiButton kind="quiet" @click="points = rows.map(() => 0)">Clear</UiButton>
    </template>
  </UiDialog>
</template>

<style scoped>
.shares {
  --table-height: 20rem;
}
</style>
