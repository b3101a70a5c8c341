<script setup lang="ts">
import { numberText } from '@shared/core/text/format'

/** A campaign of many crews can have thousands. */
const SHOWN = 100

interface Change {
  key: string
  name: string
  detail: string
  from: string
  to: string
}

defineProps<{ label: string; rows: readonly Change[] }>()
</script>

<template>
  <ul class="changes small" :aria-label="label" tabindex="0">
    <li v-for="row in rows.slice(0, SHOWN)" :key="row.key" class="row">
      <span class="what truncate"
        >{{ row.name }} <span class="muted">{{ row.detail }}</span></span
      >
      <span class="figures row">
        <span
          >{{ row.from }} → <b>{{ row.to }}</b></span
        >
        <slot :row />
      </span>
    </li>
    <li v-if="rows.length > SHOWN" class="muted">And {{ numberText(rows.length - SHOWN) }} more.</li>
  </ul>
</template>

<style scoped>
.changes {
  max-height: 6.5rem;
  margin: 4px 0 0;
  padding: 0;
  overflow-y: auto;
  color: var(--text);
  list-style: none;

  --control: 24px;
}

/* The figures go on a line of their own before the name or the month is cut. */
li {
  row-gap: 0;
}

.what {
  flex: 1 1 auto;
}

.figures {
  margin-left: auto;
  font-variant-numeric: tabular-nums;
}
</style>
