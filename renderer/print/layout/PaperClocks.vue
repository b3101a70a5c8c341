<script setup lang="ts">
import type { Clock } from '@shared/core/text/sheet'
import UiClock from '@renderer/ui/UiClock.vue'

defineProps<{ clocks: Clock[] }>()
</script>

<template>
  <div v-for="({ note, ...clock }, index) in clocks" :key="index" class="goal">
    <UiClock v-bind="clock" :size="30" />
    <div>
      <p>{{ clock.label }}</p>
      <p class="fine">{{ note }}</p>
    </div>
  </div>
</template>

<style scoped>
.goal {
  --line-strong: #777;

  display: flex;
  align-items: center;
  gap: 2.5mm;
  padding: 0.8mm 0;
  border-bottom: var(--rule);
  break-inside: avoid;
}
</style>
