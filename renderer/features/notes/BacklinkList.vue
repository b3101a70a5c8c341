<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import type { Id } from '@shared/core/fields'
import { countText, numberText } from '@shared/core/text/format'
import { addressOf, kindText } from './cards'
import { followAddress } from './follow'
import LinkCards from './LinkCards.vue'
import { useBacklinks } from './useBacklinks'

/** What links or refers to a page or a record. It draws nothing while nothing does. */
const { id } = defineProps<{ id: Id }>()

const FEW = 12
const showsAll = shallowRef(false)
const { sources, noteCount } = useBacklinks(() => id)
const shown = computed(() => (showsAll.value ? sources.value : sources.value.slice(0, FEW)))
</script>

<template>
  <LinkCards
    v-if="sources.length + noteCount > 0"
    class="stack tight backlinks"
    role="group"
    aria-label="Linked from"
  >
    <p class="eyebrow">Linked from</p>
    <ul class="row tight plain">
      <li v-if="noteCount > 0">
        <a class="source" :href="`#/journal/${id}`" @click.prevent="followAddress(`/journal/${id}`)">{{
          countText(noteCount, 'journal note')
        }}</a>
      </li>
      <li v-for="source in shown" :key="source.id">
        <a
          class="source"
          :href="`#${addressOf(source)}`"
          :data-target="source.id"
          @click.prevent="followAddress(addressOf(source))"
        >
          <span class="truncate">{{ source.name }}</span>
          <span class="muted">{{ kindText(source) }}</span>
        </a>
      </li>
      <li v-if="shown.length < sources.length">
        <button type="button" class="source" @click="showsAll = true">
          {{ numberText(sources.length - FEW) }} more
        </button>
      </li>
    </ul>
  </LinkCards>
</template>

<style scoped>
li {
  max-width: min(100%, 20rem);
}

.source {
  display: flex;
  gap: 6px;
  padding: 3px 9px;
  border: 1px solid var(--line);
  border-radius: 13px;
  background: var(--surface);
  color: var(--accent);
  font-size: var(--small);
  text-decoration: none;
  white-space: nowrap;

  &:hover {
    background: var(--hover);
  }
}
</style>
