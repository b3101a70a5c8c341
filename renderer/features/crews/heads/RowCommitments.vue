<script setup lang="ts">
import { computed } from 'vue'
import { headsText } from '@shared/core/text/format'
import type { AlikeRows } from '@shared/crews/roster'
import type { Crew } from '@shared/crews/schema'
import { homeOf, partText, partsAmong } from '../public/rowParts'

const { crew, rows } = defineProps<{ crew: Crew; rows: readonly AlikeRows[] }>()

const divided = computed(() => {
  const several = rows.filter(({ ids }) => ids.length > 1)
  const partsIn = partsAmong(
    several.flatMap(({ ids }) => ids),
    homeOf(crew),
  )
  return several
    .map(({ person, ids }) => ({ person, parts: partsIn(ids) }))
    .filter(({ parts }) => parts.length > 1)
})
</script>

<template>
  <ul v-if="divided.length" class="plain stack tight" aria-label="How rows are committed">
    <li v-for="{ person, parts } in divided" :key="person.id" class="row tight small">
      <b class="truncate">{{ headsText(person.name, person.count) }}:</b>
      <span v-for="part in parts" :key="part.ids[0]" :class="['badge', { accent: part.text }]">
        <span class="truncate">{{ partText(part) }}</span>
      </span>
    </li>
  </ul>
</template>
