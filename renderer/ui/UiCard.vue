<script setup lang="ts">
defineProps<{ title: string; subtitle?: string }>()
</script>

<template>
  <section class="card stack">
    <div class="row">
      <div class="heading">
        <h2>{{ title }}</h2>
        <p v-if="subtitle" class="small muted">{{ subtitle }}</p>
      </div>
      <slot name="actions" />
    </div>
    <slot />
  </section>
</template>

<style scoped>
.heading {
  flex: 1 1 8rem;
  min-width: 0;
}
</style>
