<script setup lang="ts">
import { type MaybeRef, unref } from 'vue'
import { useClose } from '@renderer/ui/dialogClose'

const { done } = defineProps<{ label: MaybeRef<string>; done: Promise<unknown> }>()
const close = useClose()
void Promise.allSettled([done]).then(() => close())
</script>

<template>
  <p class="note card row" role="status">{{ unref(label) }}<progress :aria-label="unref(label)" /></p>
</template>

<style scoped>
.note {
  position: fixed;
  top: 52px;
  left: 50%;
  z-index: 30;
  translate: -50%;
  box-shadow: var(--shadow);
  accent-color: var(--accent);
}
</style>
