import { computed, type ComputedRef } from 'vue'
import { type RuleValues, ruleValues } from '@shared/rules/houseRules'
import { useCampaign } from '@renderer/stores/campaign'

export function useRules(): ComputedRef<RuleValues> {
  const campaign = useCampaign()
  return computed(() => ruleValues(campaign.state.campaign.rules))
}
