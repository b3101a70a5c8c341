<script setup lang="ts">
import type { HasEmblem } from '@shared/pictures/emblems'
import UiEmblem from '@renderer/ui/UiEmblem.vue'
import StoredPicture from '../StoredPicture.vue'

defineProps<{ record: HasEmblem; size?: number }>()
</script>

<template>
  <UiEmblem :record :size><StoredPicture v-if="record.pictureId" :id="record.pictureId" /></UiEmblem>
</template>
