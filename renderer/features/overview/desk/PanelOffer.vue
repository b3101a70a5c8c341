<script setup lang="ts">
defineProps<{ text: string }>()
</script>

<template>
  <div class="stack offer">
    <p class="muted">{{ text }}</p>
    <slot />
  </div>
</template>

<style scoped>
.offer {
  align-items: center;
  justify-content: center;
  height: 100%;
  padding: 0 24px;
  text-align: center;
}
</style>
