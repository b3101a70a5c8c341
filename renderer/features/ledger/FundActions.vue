<script setup lang="ts">
import type { Crew } from '@shared/crews/schema'
import ActionButton from '@renderer/ui/ActionButton.vue'
import { payShares, transfer } from './public/actions'

defineProps<{ crew: Crew }>()
</script>

<template>
  <ActionButton :action="transfer(crew)" />
  <ActionButton :action="payShares(crew)" />
</template>
