<script setup lang="ts">
import { computed } from 'vue'
import { headsText } from '@shared/core/text/format'
import { lineage } from '@shared/crews/family'
import type { AlikeRows } from '@shared/crews/roster'
import type { Crew } from '@shared/crews/schema'
import { useCampaign } from '@renderer/stores/campaign'
import { partsAmong, partText } from '../public/rowParts'

const { crew, rows } = defineProps<{ crew: Crew; rows: readonly AlikeRows[] }>()
const campaign = useCampaign()

const divided = computed(() => {
  const several = rows.filter(({ ids }) => ids.length > 1)
  const partsIn = partsAmong(
    several.flatMap(({ ids }) => ids),
    lineage(campaign.state, crew).map(({ id }) => id),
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
