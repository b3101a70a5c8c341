<script setup lang="ts">
import { Pencil, RotateCcw } from '@lucide/vue'
import { computed } from 'vue'
import { PersonFace } from '@renderer/features/emblems/public/emblems'
import { useCampaign } from '@renderer/stores/campaign'
import type { Column } from '@renderer/ui/column'
import { openDialog } from '@renderer/ui/overlays'
import UiButton from '@renderer/ui/UiButton.vue'
import UiCheck from '@renderer/ui/UiCheck.vue'
import UiTable from '@renderer/ui/UiTable.vue'
import { setBattleFlag, setCondition } from '@shared/ships/commands/conditions'
import { type HandsGroup, handsGroups } from '@shared/ships/morale/groups'
import type { Situation } from '@shared/ships/morale/situation'
import { postsText } from '@shared/ships/text/battle'
import { headsText } from '@shared/core/text/format'
import ConditionCell from './ConditionCell.vue'
import ConditionTally from './ConditionTally.vue'
import ConditionDialog from './ConditionDialog.vue'

const COLUMNS: Column[] = [
  { key: 'name', label: 'Who', least: 8.5 },
  { key: 'condition', label: 'Condition', least: 11 },
  { key: 'actions', label: 'Actions', width: 5.4, hideLabel: true },
]

const { situation } = defineProps<{ situation: Situation }>()
const campaign = useCampaign()
const groups = computed(() => handsGroups(situation))

const edit = (group: HandsGroup | null): Promise<void> =>
  openDialog(ConditionDialog, { shipId: situation.ship.id, group })

function clear({ key, first }: HandsGroup): Promise<void> {
  const edit = first.incapacitated ? { incapacitated: false } : { fear: null }
  return campaign.act(setCondition, { shipId: situation.ship.id, groupKey: key, edit })
}
</script>

<template>
  <section class="stack people" aria-label="People">
    <div class="row">
      <ConditionTally :situation />
      <UiCheck
        class="push"
        :model-value="situation.combatant.noEscape"
        label="No escape"
        data-tip="The Panicked cower with no actions, instead of fleeing."
        :save="(on) => campaign.dispatch(setBattleFlag, { shipId: situation.ship.id, flag: 'noEscape', on })"
      />
      <UiButton :icon="Pencil" @click="edit(null)">Whole crew</UiButton>
    </div>
    <UiTable
      :label="`People aboard ${situation.ship.name}`"
      :rows="groups"
      :columns="COLUMNS"
      :row-key="(row) => row.key"
    >
      <template #name="{ row }">
        <PersonFace class="face" :person="row.first.person" />
        <p class="name truncate">{{ headsText(row.first.person.name, row.heads) }}</p>
        <p class="posts truncate muted">
          <b v-if="row.commands" class="accent">In command · </b>{{ postsText(situation.ship, row) }}
        </p>
      </template>
      <template #condition="{ row }"><ConditionCell :situation :hands="row.first" /></template>
      <template #actions="{ row }">
        <UiButton
          kind="quiet"
          :icon="Pencil"
          :label="`Set the condition of ${row.first.person.name}`"
          @click="edit(row)"
        />
        <UiButton
          v-if="row.first.incapacitated || row.first.fear"
          kind="quiet"
          :icon="RotateCcw"
          :label="
            row.first.incapacitated
              ? `Bring back ${row.first.person.name}`
              : `Clear the fear of ${row.first.person.name}`
          "
          @click="clear(row)"
        />
      </template>
    </UiTable>
  </section>
</template>

<style scoped>
.face {
  float: left;
  margin: 3px 8px 0 0;
}

.people {
  gap: 6px;
}

.name,
.posts {
  line-height: 1.15;
}

.posts {
  font-size: 0.76rem;
}
</style>
