import { computed, type ComputedRef } from 'vue'
import { type RuleName, type RuleValues, ruleValues } from '@shared/campaign/houseRules'
import { useCampaign } from '@renderer/stores/campaign'
import { onRouteAction } from '@renderer/ui/routeAction'

export function useRules(): ComputedRef<RuleValues> {
  const campaign = useCampaign()
  return computed(() => ruleValues(campaign.state.campaign.rules))
}

/** A link to a rule leads to its first field. The element of the rule has the rule's name as its id. */
export function useRuleLink(rule: RuleName): void {
  onRouteAction(rule, () => document.querySelector<HTMLElement>(`#${rule} :is(input, select)`)?.focus())
}
