<script setup lang="ts">
import { useReadOnly } from './readOnly'
import UiField from './UiField.vue'

defineProps<{ save?: (notes: string) => unknown }>()
const notes = defineModel<string>({ required: true })
const readOnly = useReadOnly()
</script>

<template>
  <UiField v-if="!readOnly" v-model="notes" label="GM’s notes" multiline :save />
</template>
