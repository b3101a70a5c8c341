<script setup lang="ts">
// A component of its own, so that only records with a picture read from storage.
import { computed } from 'vue'
import { useArchive } from '@renderer/stores/archive'

const { id } = defineProps<{ id: string }>()
const pictures = useArchive('pictures', () => [id])
const image = computed(() => pictures.value?.get(id)?.image)
</script>

<template>
  <img v-if="image" :src="image" alt="" />
</template>
