<script setup lang="ts">
import { Ellipsis } from '@lucide/vue'
import { computed } from 'vue'
import { RouterLink } from 'vue-router'
import RecordEmblem from '@renderer/features/emblems/public/RecordEmblem.vue'
import { useCampaign } from '@renderer/stores/campaign'
import SecretName from '@renderer/ui/SecretName.vue'
import { useColumns } from '@renderer/ui/useColumns'
import type { Column } from '@renderer/ui/column'
import { openMenu } from '@renderer/ui/overlays'
import UiButton from '@renderer/ui/UiButton.vue'
import UiTable from '@renderer/ui/UiTable.vue'
import { byName } from '@shared/core/lists'
import { headcount } from '@shared/ships/morale/hands'
import { commandModifier } from '@shared/ships/morale/save'
import { situationOf } from '@shared/ships/morale/situation'
import { numberText } from '@shared/core/text/format'
import { modifierText, saveArithmetic } from '@shared/ships/text/morale'
import HullBar from '../HullBar.vue'
import { shipEntries, shipPath } from '../shipActions'

const COLUMNS: Column[] = [
  { key: 'name', label: 'Ship' },
  { key: 'crew', label: 'Crew' },
  { key: 'heads', label: 'Heads', width: 5, numeric: true },
  { key: 'commander', label: 'In command' },
  { key: 'save', label: 'Save', width: 4, numeric: true },
  { key: 'hull', label: 'Hull', width: 9, numeric: true },
  { key: 'bar', label: 'Hull left', width: 8, hideLabel: true },
  { key: 'menu', label: 'Actions', width: 3.3, hideLabel: true },
]

const columns = useColumns(COLUMNS, ['commander', 'bar'])
const campaign = useCampaign()
const rows = computed(() =>
  byName(campaign.state.ships.values()).map((ship) => {
    const situation = situationOf(campaign.state, ship)
    return { ...situation, save: commandModifier(situation) }
  }),
)
</script>

<template>
  <UiTable class="fleet" label="Ships" :rows :columns :row-key="(row) => row.ship.id">
    <template #name="{ row: { ship } }">
      <SecretName :visibility="ship.visibility"
        ><RecordEmblem class="crest" :record="ship" /><RouterLink :to="shipPath(ship.id)">{{
          ship.name
        }}</RouterLink></SecretName
      >
    </template>
    <template #crew="{ row: { ship } }">
      <div v-if="ship.crewId" class="truncate">{{ campaign.words.name(ship.crewId) }}</div>
      <span v-else class="muted">Quick ship</span>
    </template>
    <template #heads="{ row }">{{ numberText(headcount(row.hands)) }}</template>
    <template #commander="{ row: { commander } }">
      <div v-if="commander" class="truncate">{{ commander.person.name }}</div>
      <span v-else class="bad">Nobody</span>
    </template>
    <template #save="{ row: { save } }">
      <span v-if="save" tabindex="0" :data-tip="saveArithmetic(save.terms)">{{
        modifierText(save.value)
      }}</span>
    </template>
    <template #hull="{ row: { ship } }"
      >{{ numberText(ship.hull) }} / {{ numberText(ship.maxHull) }}</template
    >
    <template #bar="{ row: { ship } }"><HullBar :ship unmarked /></template>
    <template #menu="{ row: { ship } }">
      <UiButton
        kind="quiet"
        :icon="Ellipsis"
        :label="`More for ${ship.name}`"
        @click="openMenu($event, shipEntries(ship.id))"
      />
    </template>
  </UiTable>
</template>

<style scoped>
.fleet {
  --table-height: 40vh;
}

.crest {
  margin: -2px 8px 0 0;
}
</style>
