<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import type { Id } from '@shared/core/fields'
import { sum } from '@shared/core/lists'
import { countText, headsText, numberText } from '@shared/core/text/format'
import type { CrewCondition } from '@shared/crews/condition'
import { asHeads, firstHeads } from '@shared/crews/heads'
import { headsOf } from '@shared/crews/roster'
import { chooseVictims } from '@shared/encounter/commands/victims'
import { useCampaign } from '@renderer/stores/campaign'
import type { Column } from '@renderer/ui/column'
import UiDialog from '@renderer/ui/UiDialog.vue'
import UiField from '@renderer/ui/UiField.vue'
import UiTable from '@renderer/ui/UiTable.vue'
import { partedRows } from '../crews/public/rowParts'
import { wholeWithin } from './public/amounts'

const COLUMNS: Column[] = [
  { key: 'name', label: 'Member' },
  { key: 'heads', label: 'Put out', width: 6.5, numeric: true },
]

const { condition, personIds } = defineProps<{ condition: CrewCondition; personIds: readonly Id[] }>()
const { dispatch } = useCampaign()

const rows = partedRows(condition.crew, condition.inAction)
const named = rows.map(({ people }) => headsOf(people.filter(({ id }) => personIds.includes(id))))
const heads = shallowRef(named)
const picked = computed(() => sum(heads.value, (each) => each))

const putOut = (): Promise<void> =>
  dispatch(chooseVictims, {
    crewId: condition.crew.id,
    victims: rows.flatMap(({ people }, index) => asHeads(firstHeads(people, heads.value[index] ?? 0))),
  })
</script>

<template>
  <UiDialog title="Who suffers" width="36rem" action-label="Put out of action" :action="putOut">
    <UiTable
      label="Victims"
      :rows
      :columns="COLUMNS"
      :row-key="(row) => row.person.id"
      style="--table-height: 20rem"
    >
      <template #name="{ row }">
        {{ headsText(row.person.name, row.person.count) }} <span class="muted">{{ row.text }}</span>
      </template>
      <template #heads="{ row, index }">
        <UiField
          :model-value="heads[index] ?? 0"
          :label="`How many of ${row.person.name} ${row.text}`.trim()"
          :codec="wholeWithin(0, row.person.count)"
          hide-label
          @update:model-value="heads = heads.with(index, $event)"
        />
      </template>
    </UiTable>
    <p class="muted" role="status">
      {{ numberText(picked) }} picked. The roll named
      {{
        countText(
          sum(named, (each) => each),
          'head',
        )
      }}.
    </p>
  </UiDialog>
</template>
