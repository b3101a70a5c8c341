<script setup lang="ts">
import { computed } from 'vue'
import type { Attribute } from '@shared/crews/kinds'
import { sum } from '@shared/core/lists'
import { asHeads, firstHeads, type Heads } from '@shared/crews/heads'
import { inPickingOrder } from '@shared/crews/commitments'
import { registry } from '@shared/campaign/registry'
import { useCampaign } from '@renderer/stores/campaign'
import { isImpaired, ownScore } from '@shared/crews/member'
import type { Party } from '@shared/crews/party'
import type { RollPlan } from '@shared/encounter/rollPlan'
import { type AlikeRows, groupAlike, headsOf } from '@shared/crews/roster'
import { countText, headsText, numberText } from '@shared/core/text/format'
import { SCORE_LABELS } from '@shared/crews/text/labels'
import type { Column } from '@renderer/ui/column'
import UiButton from '@renderer/ui/UiButton.vue'
import UiField from '@renderer/ui/UiField.vue'
import UiCheck from '@renderer/ui/UiCheck.vue'
import UiTable from '@renderer/ui/UiTable.vue'
import { wholeWithin } from './public/amounts'

const { plan, attribute } = defineProps<{ plan: Party & Pick<RollPlan, 'condition'>; attribute: Attribute }>()
const emit = defineEmits<{ pick: [taking: Heads[]] }>()

const title = computed(() => (plan.mode === 'resist' ? 'Exposed' : 'Taking part'))
const rows = computed(() => groupAlike(plan.eligible))
const counts = computed(() => new Map(plan.participants.map(({ id, count }) => [id, count])))
const columns = computed((): Column[] => [
  { key: 'name', label: title.value },
  ...(rows.value.some(({ person }) => person.count > 1)
    ? [{ key: 'heads', label: 'Heads', width: 5, numeric: true }]
    : []),
  { key: 'score', label: SCORE_LABELS[attribute], width: 3.5, numeric: true },
])

const takingFrom = ({ ids }: AlikeRows): number => sum(ids, (id) => counts.value.get(id) ?? 0)

function take(row: AlikeRows, heads: number): void {
  const ids = new Set(row.ids)
  const others = plan.participants.filter(({ id }) => !ids.has(id))
  const own = plan.eligible.filter(({ id }) => ids.has(id))
  emit(
    'pick',
    asHeads([...others, ...firstHeads(inPickingOrder({ state: useCampaign().state, registry }, own), heads)]),
  )
}
</script>

<template>
  <div class="stack tight">
    <UiTable class="people" :label="title" :rows :columns :row-key="(row) => row.person.id">
      <template #name="{ row }">
        <UiCheck
          truncate
          :model-value="takingFrom(row) > 0"
          :label="`${headsText(row.person.name, row.person.count)}${isImpaired(row.person) ? ' (impaired)' : ''}`"
          @update:model-value="take(row, $event ? row.person.count : 0)"
        />
      </template>
      <template #heads="{ row }">
        <UiField
          v-if="row.person.count > 1"
          :model-value="takingFrom(row)"
          :label="`Heads of ${row.person.name}`"
          :codec="wholeWithin(0, row.person.count)"
          hide-label
          @update:model-value="take(row, $event)"
        />
      </template>
      <template #score="{ row }">{{
        numberText(ownScore(plan.condition.rules, row.person, attribute))
      }}</template>
    </UiTable>
    <div class="row tight">
      <span class="grow small muted">
        {{ numberText(headsOf(plan.participants)) }} of {{ numberText(headsOf(plan.condition.inAction)) }} in
        action
        <template v-if="plan.busy.length > 0"
          >· {{ countText(headsOf(plan.busy), 'has', 'have') }} no time left</template
        >
      </span>
      <UiButton kind="quiet" @click="emit('pick', asHeads(plan.eligible))">All</UiButton>
      <UiButton kind="quiet" @click="emit('pick', [])">None</UiButton>
    </div>
  </div>
</template>

<style scoped>
.people {
  --table-height: 17rem;
}
</style>
