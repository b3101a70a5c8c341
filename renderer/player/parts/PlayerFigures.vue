<script setup lang="ts">
import type { Figure } from '@shared/core/text/sheet'

defineProps<{ figures: readonly Figure[]; large?: boolean }>()
</script>

<template>
  <dl :class="{ large }">
    <div
      v-for="{ label, value, note } in figures"
      :key="label"
      :data-tip="note || undefined"
      :tabindex="note ? 0 : undefined"
    >
      <dt class="eyebrow">{{ label }}</dt>
      <dd class="figure">{{ value }}</dd>
    </div>
  </dl>
</template>

<style scoped>
dl {
  display: flex;
  flex-wrap: wrap;
  gap: 8px;
}

div {
  flex: 1 1 auto;
  padding: 8px 10px;
  border: 1px solid var(--line);
  border-radius: 8px;
  background: var(--surface);
  text-align: center;
}

dd {
  font-size: 1.25rem;
}

.large div {
  flex-basis: 0;
}

.large dd {
  font-size: 2.2rem;
}
</style>
