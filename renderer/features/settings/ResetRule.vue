<script setup lang="ts">
import { RotateCcw } from '@lucide/vue'
import { resetHouseRule } from '@shared/campaign/commands/houseRules'
import { isDefault, type RuleName } from '@shared/campaign/houseRules'
import { RULE_TEXT } from '@shared/campaign/houseRulesText'
import { useCampaign } from '@renderer/stores/campaign'
import { type Typing, unsaved } from '@renderer/ui/typing'
import UiButton from '@renderer/ui/UiButton.vue'

const { rule } = defineProps<{ rule: RuleName }>()
const campaign = useCampaign()

/** The element that holds a rule's fields has the rule's name as its id. */
const typedFields = (): Typing[] => [...unsaved].filter((field) => field.element()?.closest(`#${rule}`))

async function reset(): Promise<void> {
  for (const field of typedFields()) field.discard()
  await campaign.act(resetHouseRule, { rule })
}
</script>

<template>
  <UiButton
    kind="quiet"
    :icon="RotateCcw"
    :aria-label="`Reset ${RULE_TEXT[rule].label}`"
    :why="
      isDefault(campaign.state.campaign.rules, rule) &&
      typedFields().length === 0 &&
      'This is the default already.'
    "
    discards
    @click="reset"
  >
    Reset
  </UiButton>
</template>
