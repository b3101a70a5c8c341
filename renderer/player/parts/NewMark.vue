<script setup lang="ts">
defineProps<{ mark?: string | false }>()
</script>

<template>
  <span v-if="mark" class="badge warn">{{ mark }}</span>
</template>
