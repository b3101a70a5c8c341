<script setup lang="ts">
import { Ellipsis } from '@lucide/vue'
import type { Crew } from '@shared/crews/schema'
import { openMenu } from '@renderer/ui/overlays'
import UiButton from '@renderer/ui/UiButton.vue'
import { crewMenu } from './public/actions'

defineProps<{ crew: Crew }>()
</script>

<template>
  <UiButton
    kind="quiet"
    :icon="Ellipsis"
    :label="`More for ${crew.name}`"
    aria-haspopup="menu"
    @click="openMenu($event, crewMenu(crew))"
  />
</template>
