<script setup lang="ts">
import { money } from '@renderer/stores/codecs'
import UiField from '@renderer/ui/UiField.vue'
import { amountCodec } from './amountCodec'

const { label = 'Amount' } = defineProps<{ label?: string; hint?: string }>()
const cents = defineModel<number>({ required: true })
</script>

<template>
  <UiField v-model="cents" :label :hint :codec="amountCodec" :placeholder="money.format(0)" />
</template>
