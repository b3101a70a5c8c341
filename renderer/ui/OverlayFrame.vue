<script setup lang="ts">
import { provide } from 'vue'
import { CLOSE } from './dialogClose'
import type { Overlay } from './overlays'

const { overlay } = defineProps<{ overlay: Overlay }>()
provide(CLOSE, overlay.close)
</script>

<template>
  <component :is="overlay.component" v-bind="overlay.props" />
</template>
