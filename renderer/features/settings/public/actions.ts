import { SunMoon } from '@lucide/vue'
import type { RuleName } from '@shared/campaign/houseRules'
import { RULE_TEXT } from '@shared/campaign/houseRulesText'
import type { Offers } from '@renderer/ui/actions'
import { optionsFrom } from '@renderer/ui/options'
import { setTheme, THEME_LABELS } from '@renderer/ui/theme'
import { RULE_TABS } from './ruleTabs'

export const offers: Offers = {
  records: () =>
    (Object.keys(RULE_TABS) as RuleName[]).map((rule) => ({
      label: RULE_TEXT[rule].label,
      detail: 'House rule',
      at: `/settings?tab=${RULE_TABS[rule]}&do=${rule}`,
    })),
  actions: () => [
    { label: 'Campaign name and currency', detail: 'Settings', words: 'rename', at: '/settings' },
    ...optionsFrom(THEME_LABELS).map(({ value, label }) => ({
      label: `Theme: ${label}`,
      icon: SunMoon,
      words: 'mode',
      run: () => setTheme(value),
    })),
  ],
}
