<script setup lang="ts">
import { ChevronRight } from '@lucide/vue'
import type { Component } from 'vue'
import { numberText } from '@shared/core/text/format'

/** With a `height`, in pixels, what it holds can arrive late without moving the page. */
defineProps<{ title: string; icon: Component; address?: string; height?: number; count?: number }>()
</script>

<template>
  <section class="card panel" :aria-label="title">
    <div class="head row nowrap">
      <component :is="icon" class="accent" />
      <h2 class="grow">
        <a v-if="address" class="row nowrap quiet-link" :href="`#${address}`">
          <span class="truncate">{{ title }}</span><ChevronRight class="muted push" />
        </a>
        <template v-else>{{ title }}</template>
      </h2>
      <span v-if="count" class="badge">{{ numberText(count) }}</span>
    </div>
    <div :style="{ height: height && `${height}px` }"><slot /></div>
  </section>
</template>

<style scoped>
.panel {
  padding: 0;
  overflow: clip;
}

.head {
  height: 34px;
  padding: 0 8px 0 14px;
  border-bottom: 1px solid var(--line);
}

h2 {
  font-size: 1rem;
}
</style>
