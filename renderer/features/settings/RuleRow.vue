<script setup lang="ts">
import { computed } from 'vue'
import { setHouseRule } from '@shared/campaign/commands/houseRules'
import { DEFAULTS, type RuleName, type RuleValues } from '@shared/campaign/houseRules'
import { RULE_TEXT } from '@shared/campaign/houseRulesText'
import { useCampaign } from '@renderer/stores/campaign'
import { integer, optionalInteger } from '@renderer/stores/codecs'
import type { Codec } from '@renderer/ui/codec'
import type { Option } from '@renderer/ui/options'
import UiField from '@renderer/ui/UiField.vue'
import UiSelect from '@renderer/ui/UiSelect.vue'
import ResetRule from './ResetRule.vue'
import { useRuleLink, useRules } from './useRules'

type Value = RuleValues[RuleName]

/** A rule is one of `options`, a number, or both: an option whose value is a number stands for any number. */
const { rule, options } = defineProps<{ rule: RuleName; options?: Option<Value>[] }>()
const campaign = useCampaign()
const rules = useRules()
useRuleLink(rule)

const value = computed(() => rules.value[rule])
const isNumber = computed(() => !options || typeof value.value === 'number')
const choices = computed(() =>
  options?.map((each) =>
    typeof each.value === 'number' && isNumber.value ? { ...each, value: value.value } : each,
  ),
)
const codec = computed(() => (DEFAULTS[rule] === null ? optionalInteger : integer) as Codec<Value>)
const defaultText = computed(
  () => options?.find((each) => each.value === DEFAULTS[rule])?.label ?? String(DEFAULTS[rule] ?? 'None'),
)

const save = (value: Value): Promise<void> => campaign.dispatch(setHouseRule, { rule, value })
</script>

<template>
  <div :id="rule" class="row rule">
    <div class="about">
      <b>{{ RULE_TEXT[rule].label }}</b>
      <p class="small muted">{{ RULE_TEXT[rule].about }} Default: {{ defaultText }}.</p>
    </div>
    <div class="row nowrap value">
      <UiSelect
        v-if="choices"
        class="grow"
        :model-value="value"
        :label="RULE_TEXT[rule].label"
        :options="choices"
        hide-label
        :save
      />
      <UiField
        v-if="isNumber"
        class="number"
        :model-value="value"
        :label="options ? 'Fixed number' : RULE_TEXT[rule].label"
        :codec
        placeholder="None"
        hide-label
        :save
      />
    </div>
    <ResetRule :rule />
  </div>
</template>

<style scoped>
.rule {
  padding-top: 10px;
  border-top: 1px solid var(--line);
}

.about {
  flex: 1 1 16rem;
}

b {
  font-weight: 600;
}

.value {
  justify-content: end;
  width: 17rem;
}

.number {
  width: 5.5rem;
}
</style>
