<script setup lang="ts">
import { reputationText } from '@shared/standing/text'
import { shadeOf } from './shade'

defineProps<{ value: number | null }>()
</script>

<template>
  <span class="badge" :style="shadeOf(value)">{{ reputationText(value) }}</span>
</template>
