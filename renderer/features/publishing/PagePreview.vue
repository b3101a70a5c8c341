<script setup lang="ts">
import { shallowRef } from 'vue'
import type { Published } from '@shared/formats/playerPage'
import PlayerApp from '@renderer/player/PlayerApp.vue'

defineProps<Published>()
const address = shallowRef('')

/** The page's links lead within the preview, and leave the GM's own address alone. */
function follow(event: Event): void {
  const href = (event.target as Element).closest('a')?.getAttribute('href')
  if (!href) return
  event.preventDefault()
  address.value = href.slice(1)
}
</script>

<template>
  <!-- What is typed or chosen here is no input to the dialog. -->
  <div class="preview" @click="follow" @input.stop><PlayerApp :state :news :address embedded /></div>
</template>

<style scoped>
.preview {
  height: 60vh;
  overflow: hidden;
  contain: strict;
  border: 1px solid var(--line);
  border-radius: 8px;
}
</style>
