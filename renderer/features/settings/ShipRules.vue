<script setup lang="ts">
import { setTriggerDc } from '@shared/campaign/commands/houseRules'
import { DEFAULTS } from '@shared/campaign/houseRules'
import { triggerName } from '@shared/ships/text/morale'
import { useCampaign } from '@renderer/stores/campaign'
import { integer } from '@renderer/stores/codecs'
import { optionsFrom } from '@renderer/ui/options'
import UiCard from '@renderer/ui/UiCard.vue'
import UiField from '@renderer/ui/UiField.vue'
import RuleCard from './RuleCard.vue'
import RuleRow from './RuleRow.vue'
import { useRules } from './useRules'

const NATURALS = [
  { value: true, label: 'Always fail and succeed' },
  { value: false, label: 'Count as plain numbers' },
]
const AURAS = optionsFrom({ add: 'Different kinds add up', highest: 'Only the highest counts' })
const COMMANDER = [
  { value: false, label: 'The commander is spared' },
  { value: true, label: 'The commander too' },
]

const campaign = useCampaign()
const rules = useRules()
</script>

<template>
  <UiCard title="Morale saves">
    <RuleRow rule="naturals" :options="NATURALS" />
    <RuleRow rule="auras" :options="AURAS" />
    <RuleRow rule="commanderAffected" :options="COMMANDER" />
    <RuleRow rule="crewSaveDc" />
    <RuleRow rule="surrenderDc" />
    <RuleRow rule="derelictSurrenderDc" />
  </UiCard>
  <RuleCard rule="triggerDcs" :defaults="DEFAULTS.triggerDcs.join(', ')">
    <div class="columns" style="--min: 15rem">
      <UiField
        v-for="(value, index) in rules.triggerDcs"
        :key="index"
        :model-value="value"
        :label="`${index + 1}. ${triggerName(index + 1)}`"
        :codec="integer"
        :save="(dc) => campaign.dispatch(setTriggerDc, { index, dc })"
      />
    </div>
  </RuleCard>
</template>
