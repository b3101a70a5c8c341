<script setup lang="ts">
import { inject } from 'vue'
import { NOTE_FIELD } from './noteField'

defineProps<{ save?: (notes: string) => unknown }>()
const notes = defineModel<string>({ required: true })
const field = inject(NOTE_FIELD)
</script>

<template>
  <component :is="field" v-model="notes" label="GM’s notes" :save takes-pictures />
</template>
