<script setup lang="ts">
import { shallowRef } from 'vue'
import UiDialog from './UiDialog.vue'
import UiField from './UiField.vue'

const props = defineProps<{
  title: string
  actionLabel: string
  initial?: string
  save: (name: string) => unknown
}>()
const name = shallowRef(props.initial ?? '')
</script>

<template>
  <UiDialog :title :action-label :action="() => save(name)" width="24rem">
    <UiField v-model="name" label="Name" />
  </UiDialog>
</template>
