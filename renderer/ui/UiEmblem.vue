<script setup lang="ts">
// Needs no store, so paper and the players' screens can use it. It always stands beside a name.
import { colorOf, emblemOf, type HasEmblem } from '@shared/pictures/emblems'
import { GLYPHS, PAINTS } from './emblemArt'

const { size = 20 } = defineProps<{
  record: HasEmblem
  /** In pixels. */
  size?: number
  /** Shown in place of the emblem. */
  image?: string
}>()
</script>

<template>
  <span
    class="ui-emblem"
    aria-hidden="true"
    :style="{ fontSize: `${size}px`, background: PAINTS[colorOf(record)] }"
  >
    <component :is="GLYPHS[emblemOf(record)]" />
    <img v-if="image" :src="image" alt="" />
    <slot />
  </span>
</template>
