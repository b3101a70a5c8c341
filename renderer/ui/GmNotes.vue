<script setup lang="ts">
import UiField from './UiField.vue'

defineProps<{ save?: (notes: string) => unknown }>()
const notes = defineModel<string>({ required: true })
</script>

<template>
  <UiField v-model="notes" label="GM’s notes" multiline :save />
</template>
