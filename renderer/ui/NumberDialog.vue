<script setup lang="ts">
import { shallowRef } from 'vue'
import type { Codec } from './codec'
import UiDialog from './UiDialog.vue'
import UiField from './UiField.vue'

const { initial = 0 } = defineProps<{
  title: string
  label: string
  actionLabel: string
  hint: string
  codec: Codec<number>
  initial?: number
  placeholder?: string
  save: (value: number) => unknown
}>()
const value = shallowRef(initial)
</script>

<template>
  <UiDialog :title :action-label :action="() => save(value)" width="26rem">
    <UiField v-model="value" :label :hint :codec :placeholder />
  </UiDialog>
</template>
