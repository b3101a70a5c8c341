<script setup lang="ts">
import NoteField from './NoteField.vue'

defineProps<{ save?: (notes: string) => unknown }>()
const notes = defineModel<string>({ required: true })
</script>

<template>
  <NoteField v-model="notes" label="GM’s notes" :save takes-pictures />
</template>
