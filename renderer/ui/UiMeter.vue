<script setup lang="ts">
const { value, max } = defineProps<{
  label: string
  value: number
  max: number
  tone?: 'good' | 'warn' | 'bad' | 'accent'
  /** Thresholds, each at a fraction of the whole. */
  marks?: readonly { at: number; label: string }[]
}>()

const percent = (fraction: number): string => `${Math.min(1, Math.max(0, fraction || 0)) * 100}%`
</script>

<template>
  <div
    :class="['meter', tone ?? 'accent', { marked: marks?.length }]"
    role="meter"
    :aria-label="label"
    aria-valuemin="0"
    :aria-valuemax="max"
    :aria-valuenow="Math.max(0, value)"
    :aria-valuetext="`${value} of ${max}`"
  >
    <div class="filled" :style="{ width: percent(value / max) }" />
    <span v-for="mark in marks" :key="mark.at" class="mark" :style="{ left: percent(mark.at) }">{{
      mark.label
    }}</span>
  </div>
</template>

<style scoped>
.meter {
  position: relative;
  height: 8px;
  border-radius: 2px;
  background: var(--line);
}

.marked {
  margin-bottom: 17px;
}

.filled {
  height: 100%;
  border-radius: inherit;
  background: var(--tone);
  mask: repeating-linear-gradient(90deg, #000 0 8px, #0006 8px 10px);
}

.mark {
  position: absolute;
  top: -2px;
  padding-top: 12px;
  translate: -50%;
  background: linear-gradient(var(--text), var(--text)) top / 1.5px 12px no-repeat;
  color: var(--muted);
  font-size: 0.76rem;
  white-space: nowrap;
}
</style>
