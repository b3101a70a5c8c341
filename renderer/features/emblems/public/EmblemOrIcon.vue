<script setup lang="ts">
import type { Component } from 'vue'
import type { Id } from '@shared/core/fields'
import { AnyEmblem } from './emblems'

/** Leads a line that already names its subject, so a screen reader skips it. */
defineProps<{ id: Id | undefined; icon: Component }>()
</script>

<template>
  <span class="art muted" aria-hidden="true">
    <AnyEmblem :id><component :is="icon" /></AnyEmblem>
  </span>
</template>

<style scoped>
.art {
  display: grid;
  flex: none;
  place-items: center;
  width: 20px;
  height: 20px;
}
</style>
