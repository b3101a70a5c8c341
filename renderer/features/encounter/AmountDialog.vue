<script setup lang="ts">
import { shallowRef } from 'vue'
import { integer } from '@renderer/stores/codecs'
import UiDialog from '@renderer/ui/UiDialog.vue'
import UiField from '@renderer/ui/UiField.vue'

const { start } = defineProps<{
  title: string
  label: string
  actionLabel: string
  start: number
  hint?: string
  save: (value: number) => unknown
}>()
const value = shallowRef(start)
</script>

<template>
  <UiDialog :title :action="() => save(value)" :action-label width="24rem">
    <UiField v-model="value" :label :hint :codec="integer" />
  </UiDialog>
</template>
