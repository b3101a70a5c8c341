<script setup lang="ts">
import { setXpCost } from '@shared/campaign/commands/houseRules'
import { BOOSTS } from '@shared/crews/kinds'
import { DEFAULTS } from '@shared/campaign/houseRules'
import { SCORE_LABELS } from '@shared/crews/text/labels'
import { useCampaign } from '@renderer/stores/campaign'
import { integer } from '@renderer/stores/codecs'
import { optionsFrom } from '@renderer/ui/options'
import UiCard from '@renderer/ui/UiCard.vue'
import UiField from '@renderer/ui/UiField.vue'
import RuleCard from './RuleCard.vue'
import RuleRow from './RuleRow.vue'
import ScaleTable from './ScaleTable.vue'
import { useRules } from './useRules'

const QUORUMS = optionsFrom({ moreThanHalf: 'More than half', atLeastHalf: 'At least half' })
const LIFTERS = optionsFrom({ all: 'Every assistant', beyondHalf: 'Only those beyond half' })
const BOOSTERS = optionsFrom({ halfScale: 'Half the scale’s top headcount', halfRoster: 'Half the roster' })
const ARMOR = optionsFrom({
  afterScale: 'Off the multiplied damage',
  beforeScale: 'Off the dice, before the multiplier',
})
const STRESS = [
  ...optionsFrom({ will: 'Average Will', ht: 'Average HT' }),
  { value: 10, label: 'A fixed number' },
]
const XP_DEFAULTS = BOOSTS.map((boost) => `${SCORE_LABELS[boost]} ${DEFAULTS.xpCosts[boost]}`).join(', ')

const campaign = useCampaign()
const rules = useRules()
</script>

<template>
  <UiCard title="Acting as a crew">
    <RuleRow rule="quorum" :options="QUORUMS" />
    <RuleRow rule="impairedPenalty" />
    <RuleRow rule="assistantCap" />
    <RuleRow rule="liftAssistants" :options="LIFTERS" />
    <RuleRow rule="psionicCap" :options="BOOSTERS" />
    <RuleRow rule="maxStress" :options="STRESS" />
    <RuleRow rule="frightStress" />
  </UiCard>
  <UiCard title="Attacks">
    <RuleRow rule="unskilledPenalty" />
    <RuleRow rule="armorApplies" :options="ARMOR" />
  </UiCard>
  <ScaleTable />
  <RuleCard rule="xpCosts" :defaults="XP_DEFAULTS">
    <div class="columns" style="--min: 5rem">
      <UiField
        v-for="boost in BOOSTS"
        :key="boost"
        :model-value="rules.xpCosts[boost]"
        :label="SCORE_LABELS[boost]"
        :codec="integer"
        :save="(cost) => campaign.dispatch(setXpCost, { boost, cost })"
      />
    </div>
  </RuleCard>
</template>
