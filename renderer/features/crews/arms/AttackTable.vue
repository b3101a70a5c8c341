<script setup lang="ts">
import { X } from '@lucide/vue'
import { computed } from 'vue'
import type { BorneAttack } from '@shared/arms/borne'
import { editAttack, removeAttack } from '@shared/arms/commands/attacks'
import type { Attack } from '@shared/arms/schema'
import { ATTACK_KIND_LABELS, attackDamageText } from '@shared/arms/text'
import { levelWith } from '@shared/arms/weapons'
import type { Id } from '@shared/core/fields'
import { headsText, numberText } from '@shared/core/text/format'
import { AnyEmblem } from '@renderer/features/emblems/public/emblems'
import { useCampaign } from '@renderer/stores/campaign'
import { optionalInteger } from '@renderer/stores/codecs'
import type { Column } from '@renderer/ui/column'
import { optionsFrom } from '@renderer/ui/options'
import UiButton from '@renderer/ui/UiButton.vue'
import UiField from '@renderer/ui/UiField.vue'
import UiSelect from '@renderer/ui/UiSelect.vue'
import UiTable from '@renderer/ui/UiTable.vue'
import { damageCodec } from './damageCodec'

const KINDS = optionsFrom(ATTACK_KIND_LABELS)
const COLUMNS: Column[] = [
  { key: 'name', label: 'Attack', least: 7 },
  { key: 'bearer', label: 'Borne by', width: 12 },
  { key: 'kind', label: 'Kind', width: 6.8 },
  { key: 'skill', label: 'Skill', least: 7 },
  { key: 'level', label: 'Level', width: 5, numeric: true, tip: 'The bearer’s skill unless typed in' },
  { key: 'damage', label: 'Damage', width: 9, tip: 'Dice, then any armor divisor and type: 5d(2) burn' },
  { key: 'remove', label: 'Remove', width: 3.3, hideLabel: true },
]

/** Without a `crewId`, the rows are one member's and need no bearer. */
const { crewId } = defineProps<{ rows: readonly BorneAttack[]; crewId?: Id }>()
const campaign = useCampaign()
const columns = computed(() => COLUMNS.filter(({ key }) => key !== 'bearer' || crewId))

const edit = ({ bearer, index }: BorneAttack, fields: Partial<Attack>): Promise<void> =>
  campaign.dispatch(editAttack, { bearer, index, fields })
const titleOf = ({ attack, name }: BorneAttack): string => (crewId ? `${attack.name} (${name})` : attack.name)

const levelHint = ({ attack, person }: BorneAttack): string =>
  person ? numberText(levelWith(campaign.state.campaign.rules, person, attack)) : '–'

function bearerText({ attack, bearer, name, heads, person }: BorneAttack): string {
  if (person) return headsText(name, heads)
  const ownerId = campaign.state.gear.get(bearer.ids[0] ?? '')?.crewId
  const whose = ownerId && ownerId !== crewId ? `Gear of ${campaign.words.name(ownerId)}` : 'Gear'
  return headsText(name === attack.name ? whose : `${whose}: ${name}`, heads)
}
</script>

<template>
  <UiTable label="Attacks" :rows :columns :row-key="(row) => `${row.bearer.ids[0]} ${row.index}`">
    <template #name="{ row }">
      <UiField
        :model-value="row.attack.name"
        :told-with="row.bearer.ids[0]"
        :label="`Name of the attack ${titleOf(row)}`"
        bare
        :save="(name) => edit(row, { name })"
      />
    </template>
    <template #bearer="{ row }">
      <div class="row nowrap" :data-tip="bearerText(row)">
        <AnyEmblem :id="row.person?.id" /><span class="truncate">{{ bearerText(row) }}</span>
      </div>
    </template>
    <template #kind="{ row }">
      <UiSelect
        :model-value="row.attack.kind"
        :label="`Kind of ${titleOf(row)}`"
        :options="KINDS"
        bare
        :save="(kind) => edit(row, { kind })"
      />
    </template>
    <template #skill="{ row }">
      <UiField
        :model-value="row.attack.skill"
        :label="`Skill for ${titleOf(row)}`"
        placeholder="DX"
        bare
        :save="(skill) => edit(row, { skill })"
      />
    </template>
    <template #level="{ row }">
      <UiField
        :model-value="row.attack.level"
        :label="`Level with ${titleOf(row)}`"
        :codec="optionalInteger"
        :placeholder="levelHint(row)"
        bare
        :save="(level) => edit(row, { level })"
      />
    </template>
    <template #damage="{ row }">
      <UiField
        :model-value="row.attack"
        :label="`Damage of ${titleOf(row)}`"
        :codec="damageCodec"
        :data-tip="
          row.person ? `${attackDamageText(row.attack, row.person.st)} at ST ${row.person.st}` : undefined
        "
        bare
        :save="(damage) => edit(row, damage)"
      />
    </template>
    <template #remove="{ row }">
      <UiButton
        kind="quiet"
        :icon="X"
        :label="`Remove the attack ${titleOf(row)}`"
        @click="campaign.act(removeAttack, { bearer: row.bearer, index: row.index })"
      />
    </template>
  </UiTable>
</template>
