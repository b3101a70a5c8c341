<script setup lang="ts">
import { shallowRef } from 'vue'
import UiDialog from '@renderer/ui/UiDialog.vue'
import AmountField from './AmountField.vue'

const { initial = 0 } = defineProps<{
  title: string
  actionLabel: string
  hint: string
  initial?: number
  save: (cents: number) => unknown
}>()
const cents = shallowRef(initial)
</script>

<template>
  <UiDialog :title :action-label :action="() => save(cents)" width="26rem">
    <AmountField v-model="cents" :hint />
  </UiDialog>
</template>
