<script setup lang="ts">
import { RotateCcw } from '@lucide/vue'
import { resetHouseRule } from '@shared/campaign/commands/houseRules'
import { isDefault, type RuleName } from '@shared/campaign/houseRules'
import { RULE_TEXT } from '@shared/campaign/houseRulesText'
import { useCampaign } from '@renderer/stores/campaign'
import UiButton from '@renderer/ui/UiButton.vue'

defineProps<{ rule: RuleName }>()
const campaign = useCampaign()
</script>

<template>
  <UiButton
    kind="quiet"
    :icon="RotateCcw"
    :aria-label="`Reset ${RULE_TEXT[rule].label}`"
    :why="isDefault(campaign.state.campaign.rules, rule) && 'This is the default already.'"
    @click="campaign.act(resetHouseRule, { rule })"
  >
    Reset
  </UiButton>
</template>
