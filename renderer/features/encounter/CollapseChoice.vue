<script setup lang="ts">
// The rule names the lowest HT. Where several rows, or parts of one, share it, the GM may say which.
import { computed } from 'vue'
import type { Id } from '@shared/core/fields'
import { maxBy } from '@shared/core/lists'
import type { CrewCondition } from '@shared/crews/condition'
import { ownScore } from '@shared/crews/member'
import type { Person } from '@shared/crews/personSchema'
import UiSelect from '@renderer/ui/UiSelect.vue'
import { headOptions } from '../crews/public/rowParts'

const { condition } = defineProps<{ condition: CrewCondition }>()
const victimId = defineModel<Id | undefined>({ required: true })

const options = computed(() => {
  const { crew, rules, inAction } = condition
  const htOf = (person: Person): number => ownScore(rules, person, 'ht')
  const weakest = maxBy(inAction, (person) => -htOf(person))
  const tied = inAction.filter((person) => weakest && htOf(person) === htOf(weakest))
  return headOptions(crew, tied)
})
</script>

<template>
  <UiSelect
    v-if="options.length > 1"
    :model-value="victimId ?? options[0]?.value"
    label="Who collapses on a failure"
    :options
    @update:model-value="victimId = $event"
  />
</template>
