<script setup lang="ts">
import { isDefault, type RuleName } from '@shared/campaign/houseRules'
import { RULE_TEXT } from '@shared/campaign/houseRulesText'
import { useCampaign } from '@renderer/stores/campaign'
import UiCard from '@renderer/ui/UiCard.vue'
import ResetRule from './ResetRule.vue'
import { useRuleLink } from './useRules'

const { rule } = defineProps<{ rule: RuleName; defaults: string }>()
const campaign = useCampaign()
useRuleLink(rule)
</script>

<template>
  <UiCard :id="rule" :title="RULE_TEXT[rule].label" :subtitle="RULE_TEXT[rule].about">
    <template #actions>
      <span v-if="!isDefault(campaign.state.campaign.rules, rule)" class="badge accent">Changed</span>
      <ResetRule :rule />
    </template>
    <slot />
    <p class="small muted">Default: {{ defaults }}.</p>
  </UiCard>
</template>
