<script setup lang="ts">
import type { Figure } from '@shared/core/text/sheet'

defineProps<{ figures: Figure[]; large?: boolean }>()
</script>

<template>
  <div :class="['figures', { large }]">
    <div v-for="{ label, value, note } in figures" :key="label">
      <p class="label">{{ label }}</p>
      <p :class="['value', { whole: !value.includes(' ') }]">{{ value }}</p>
      <p class="fine">{{ note }}</p>
    </div>
  </div>
</template>

<style scoped>
.figures {
  display: grid;
  grid-auto-columns: minmax(min-content, 1fr);
  grid-auto-flow: column;
  gap: 1.6mm;
  margin-top: 1.6mm;
  text-align: center;
  break-inside: avoid;

  > div {
    padding: 1mm 0.8mm;
    border: var(--rule);
    border-radius: 1.5mm;
  }
}

.fine {
  line-height: 1.2;
  text-wrap: balance;
}

.value {
  min-height: 1lh;
  font-size: 13pt;
}

.label,
.value {
  font-weight: 600;
  overflow-wrap: normal;
}

.whole {
  white-space: nowrap;
}

.large {
  > div {
    border: 1pt solid var(--paint);
    background: color-mix(in srgb, var(--paint) 6%, white);
  }

  .value {
    font-size: 22pt;
    line-height: 1.15;
  }
}

.blank .value {
  min-height: 8mm;
}
</style>
