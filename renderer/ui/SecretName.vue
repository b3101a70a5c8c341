<script setup lang="ts">
import { EyeOff } from '@lucide/vue'

defineProps<{ hidden: boolean }>()
</script>

<template>
  <span class="row nowrap tight">
    <span class="truncate"><slot /></span>
    <EyeOff
      v-if="hidden"
      class="muted"
      role="img"
      aria-label="Hidden from players"
      data-tip="Hidden from players"
    />
  </span>
</template>
