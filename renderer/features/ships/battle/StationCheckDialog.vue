<script setup lang="ts">
import { computed, shallowReactive } from 'vue'
import type { Id } from '@shared/core/fields'
import { clamp } from '@shared/core/lists'
import { chanceText, numberText } from '@shared/core/text/format'
import type { JournalEvent } from '@shared/journal/schema'
import { rollStationCheck } from '@shared/ships/commands/stationCheck'
import { combatantOf } from '@shared/ships/morale/situation'
import type { StationCheck } from '@shared/ships/morale/stations'
import { checkText } from '@shared/ships/text/battle'
import { modifierText, stationArithmetic } from '@shared/ships/text/morale'
import { useCampaign } from '@renderer/stores/campaign'
import { integer, optionalInteger } from '@renderer/stores/codecs'
import { useStepResult } from '@renderer/stores/stepResult'
import { useRecordOrClose } from '@renderer/ui/dialogClose'
import DiceEntry from '@renderer/ui/DiceEntry.vue'
import DoneButton from '@renderer/ui/DoneButton.vue'
import UiDialog from '@renderer/ui/UiDialog.vue'
import UiField from '@renderer/ui/UiField.vue'

const { shipId, check } = defineProps<{ shipId: Id; check: StationCheck }>()
const campaign = useCampaign()
useRecordOrClose(() => combatantOf(campaign.state, shipId))
const draft = shallowReactive({ bonus: check.station.bonus ?? 0, dc: 15 as number | null })
const result = useStepResult<JournalEvent<'stationChecked'>>()

const added = computed(() => draft.bonus + check.modifier)
const total = computed(() => (result.value?.face ?? 0) + added.value)
const chance = computed(() => draft.dc !== null && chanceText(clamp(21 + added.value - draft.dc, 0, 20) / 20))

async function roll(typed?: number[]): Promise<void> {
  result.value = await campaign.dispatch(rollStationCheck, {
    shipId,
    stationId: check.station.id,
    ...draft,
    typed,
  })
}
</script>

<template>
  <UiDialog :title="`${check.station.name} check for ${campaign.words.name(shipId)}`">
    <div
      v-if="result"
      :class="['callout', result.dc !== null && (total < result.dc ? 'bad' : 'good')]"
      role="status"
    >
      <p class="figure">{{ numberText(total) }}</p>
      <p>Rolled {{ checkText(result) }}.</p>
    </div>
    <template v-else>
      <div class="columns" style="--min: 8rem">
        <UiField v-model="draft.bonus" label="Skill bonus" :codec="integer" />
        <UiField v-model="draft.dc" label="DC" :codec="optionalInteger" placeholder="None" />
      </div>
      <p class="muted">{{ stationArithmetic(check) || 'No penalty' }}.</p>
      <DiceEntry :request="{ count: 1, sides: 20 }" :roll autofocus>
        <span class="small muted">At {{ modifierText(added) }}{{ chance ? `: ${chance}` : '' }}</span>
      </DiceEntry>
    </template>
    <template #actions><DoneButton :done="result !== undefined" /></template>
  </UiDialog>
</template>
