<script setup lang="ts">
defineProps<{
  title?: string
  subtitle?: string
  /** Exactly as tall as the window, for a screen whose one long list scrolls by itself. */
  fill?: boolean
}>()
</script>

<template>
  <div :class="['screen stack', { fill }]">
    <header class="row">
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

.heading {
  flex: 1 1 16rem;
  min-width: 0;
}
</style>
