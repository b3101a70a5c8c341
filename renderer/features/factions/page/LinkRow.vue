<script setup lang="ts">
defineProps<{ name: string; href: string }>()
</script>

<template>
  <div class="row nowrap">
    <slot name="icon" />
    <span class="grow truncate"
      ><a :href>{{ name }}</a></span
    >
    <slot />
  </div>
</template>

<style scoped>
.row {
  min-height: 28px;
}

a {
  color: inherit;
  text-decoration-color: var(--line-strong);
}
</style>
