<script setup lang="ts">
import { useCampaign } from '@renderer/stores/campaign'
import { optionalInteger } from '@renderer/stores/codecs'
import type { Column } from '@renderer/ui/column'
import UiCard from '@renderer/ui/UiCard.vue'
import UiField from '@renderer/ui/UiField.vue'
import UiTable from '@renderer/ui/UiTable.vue'
import { editMember } from '@shared/crews/commands/members'
import type { Ship } from '@shared/ships/schema'
import { willOf } from '@shared/crews/member'
import { willBonusOf } from '@shared/ships/morale/aboard'
import type { PostedRows } from '@shared/ships/morale/groups'
import { postsText } from '@shared/ships/text/battle'
import { headsText, numberText } from '@shared/core/text/format'
import { modifierText } from '@shared/ships/text/morale'

defineProps<{ ship: Ship; rows: readonly PostedRows[] }>()
const campaign = useCampaign()

const COLUMNS: Column[] = [
  { key: 'name', label: 'Who' },
  { key: 'posts', label: 'Posts', width: 8 },
  { key: 'will', label: 'Will', width: 3.5, numeric: true },
  { key: 'bonus', label: 'Bonus', width: 5, numeric: true },
]
const bonus = {
  ...optionalInteger,
  format: (value: number | null) => (value === null ? '' : modifierText(value)),
}
</script>

<template>
  <UiCard title="Will bonuses" subtitle="Will − 10, unless another is set.">
    <UiTable
      v-if="rows.length > 0"
      label="Will bonuses"
      :rows
      :columns="COLUMNS"
      :row-key="(row) => row.person.id"
    >
      <template #name="{ row: { person } }">
        <div class="truncate">{{ headsText(person.name, person.count) }}</div>
      </template>
      <template #posts="{ row }"
        ><div class="truncate small muted">{{ postsText(ship, row) }}</div></template
      >
      <template #will="{ row }">{{ numberText(willOf(row.person)) }}</template>
      <template #bonus="{ row: { person, ids } }">
        <UiField
          :model-value="person.willBonus"
          :label="`Will bonus of ${person.name}`"
          :codec="bonus"
          :placeholder="modifierText(willBonusOf({ ...person, willBonus: null }))"
          bare
          :save="(willBonus) => campaign.dispatch(editMember, { personIds: ids, fields: { willBonus } })"
        />
      </template>
    </UiTable>
    <p v-else class="muted">Nobody is aboard. Add people to the crew’s roster.</p>
  </UiCard>
</template>
