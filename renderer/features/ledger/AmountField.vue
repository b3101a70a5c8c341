<script setup lang="ts">
import { refuse } from '@shared/refusal'
import { money, optionalMoney } from '@renderer/stores/codecs'
import type { Codec } from '@renderer/ui/codec'
import UiField from '@renderer/ui/UiField.vue'

const { label = 'Amount' } = defineProps<{ label?: string; hint?: string }>()
const cents = defineModel<number>({ required: true })

/** Starts empty and not at $0.00, so that there is nothing to delete before typing. */
const codec: Codec<number> = {
  ...money,
  format: (value) => optionalMoney.format(value || null),
  parse(text) {
    const value = optionalMoney.parse(text) ?? 0
    return value < 0 ? refuse('Type the amount without a minus sign.') : value
  },
}
</script>

<template>
  <UiField v-model="cents" :label :hint :codec :placeholder="money.format(0)" />
</template>
