<script setup lang="ts">
import type { Id } from '@shared/core/fields'
import WhenNear from '@renderer/ui/WhenNear.vue'
import BacklinkList from '../BacklinkList.vue'

/** Stands at the foot of a page or a record. Finding its links reads the whole campaign. */
defineProps<{ id: Id }>()
</script>

<template>
  <WhenNear><BacklinkList :id /></WhenNear>
</template>
