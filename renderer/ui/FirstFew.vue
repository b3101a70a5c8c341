<script setup lang="ts" generic="Item extends { id: string }">
import { shallowRef } from 'vue'
import { numberText } from '@shared/core/text/format'
import UiButton from './UiButton.vue'

/** A list in a card, which shows its first few items until the GM asks for more. */
defineProps<{ items: readonly Item[] }>()
const shown = shallowRef(8)
</script>

<template>
  <ul v-if="items.length > 0" class="stack tight plain">
    <li v-for="item in items.slice(0, shown)" :key="item.id" class="row"><slot :item /></li>
    <li v-if="items.length > shown">
      <UiButton kind="quiet" @click="shown += 100">{{ numberText(items.length - shown) }} more</UiButton>
    </li>
  </ul>
</template>

<style scoped>
li > :deep(*) {
  max-width: 100%;
}
</style>
