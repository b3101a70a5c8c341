import type { RuleName } from '@shared/campaign/houseRules'
import { RULE_TEXT } from '@shared/campaign/houseRulesText'
import type { Offers } from '@renderer/ui/actions'
import { RULE_TABS } from './ruleTabs'

export const offers: Offers = {
  actions: () => [
    { label: 'Calendar, currency and theme', detail: 'Settings', words: 'dark light', at: '/settings' },
    ...(Object.keys(RULE_TABS) as RuleName[]).map((rule) => ({
      label: RULE_TEXT[rule].label,
      detail: 'House rule',
      at: `/settings?tab=${RULE_TABS[rule]}&do=${rule}`,
    })),
  ],
}
