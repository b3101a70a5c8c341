<script setup lang="ts">
import { numberText } from '@shared/core/text/format'
import { headsOf } from '@shared/crews/roster'
import type { Person } from '@shared/crews/personSchema'
import { PersonFace } from '@renderer/features/emblems/public/emblems'

const { most = 8, size = 30 } = defineProps<{
  crewId: string
  roster: readonly Person[]
  most?: number
  size?: number
}>()

const labelOf = ({ name, count }: Person): string => (count > 1 ? `${name} ×${numberText(count)}` : name)
</script>

<template>
  <div class="row nowrap tight" :style="{ height: `${size}px` }">
    <a
      v-for="person in roster.slice(0, most)"
      :key="person.id"
      :href="`#/crews/${crewId}?person=${person.id}`"
      :aria-label="labelOf(person)"
      :data-tip="labelOf(person)"
    >
      <PersonFace :person :size />
    </a>
    <span v-if="roster.length > most" class="badge">+{{ numberText(headsOf(roster.slice(most))) }}</span>
    <a v-if="roster.length === 0" :href="`#/crews/${crewId}?do=member`">Add the first member</a>
  </div>
</template>

<style scoped>
a {
  display: flex;
  text-decoration: none;
  outline-offset: 1px;
}
</style>
