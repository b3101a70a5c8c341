<script setup lang="ts">
// Needs no store, so paper and the players' screens can use it. It always stands beside a name.
import { colorOf, initialsOf } from '@shared/pictures/emblems'
import { PAINTS } from './emblemArt'

const { size = 24 } = defineProps<{
  person: { id: string; name: string }
  /** In pixels. */
  size?: number
  /** Shown in place of the initials. */
  image?: string
}>()
</script>

<template>
  <span
    class="ui-face"
    aria-hidden="true"
    :data-initials="initialsOf(person.name)"
    :style="{ fontSize: `${size}px`, background: PAINTS[colorOf(person)] }"
  >
    <img v-if="image" :src="image" alt="" />
    <slot />
  </span>
</template>
