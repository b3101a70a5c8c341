<script setup lang="ts">
import { inject } from 'vue'
import { SCREEN_ICON } from './screenView'

defineProps<{
  title?: string
  subtitle?: string
  /** Exactly as tall as the window, for a screen whose one long list scrolls by itself. */
  fill?: boolean
}>()
const icon = inject(SCREEN_ICON, null)
</script>

<template>
  <div :class="['screen stack', { fill }]">
    <header class="row">
      <slot name="emblem"
        ><span v-if="icon && !$slots.title" class="plate always-dark"><component :is="icon" /></span
      ></slot>
      <div class="heading">
        <slot name="title">
          <h1>{{ title }}</h1>
        </slot>
        <p v-if="subtitle" class="muted">{{ subtitle }}</p>
      </div>
      <div class="row"><slot name="actions" /></div>
    </header>
    <slot />
  </div>
</template>

<style scoped>
.screen {
  max-width: 110rem;
  padding: 14px 20px 20px;
}

.fill {
  height: 100%;
  min-height: 32rem;
}

.plate {
  display: grid;
  flex: none;
  place-items: center;
  width: 44px;
  height: 44px;
  border-radius: 11px 4px;
  corner-shape: bevel round;
  background: var(--hull);
  box-shadow: inset 0 0 0 1px var(--accent-soft);
  color: var(--accent);

  svg.lucide {
    width: 22px;
    height: 22px;
  }
}

.heading {
  flex: 1 1 14rem;
  min-width: 0;
  text-wrap-style: balance;
}

.heading:not(:first-child) {
  margin-left: 4px;
}
</style>
