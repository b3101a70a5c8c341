<script setup lang="ts">
import { Ban, Check } from '@lucide/vue'
import { computed } from 'vue'
import { type ClassedMember, LICENSE_CLASSES, whoCanOwn } from '@shared/gear/licenses'
import { groupAlike, headsOf } from '@shared/crews/roster'
import { headsText, listText, numberText } from '@shared/core/text/format'
import UiCard from '@renderer/ui/UiCard.vue'

const { members } = defineProps<{ members: readonly ClassedMember[] }>()

const rungs = computed(() =>
  LICENSE_CLASSES.map((lc) => {
    const rows = groupAlike(whoCanOwn(members, lc).map(({ person }) => person))
    const names = rows.map(({ person }) => headsText(person.name, person.count))
    const others = headsOf(rows.slice(1).map(({ person }) => person))
    const through = names.length > 2 ? `${names[0]} and ${numberText(others)} more` : listText(names)
    return { lc, names, through }
  }),
)
</script>

<template>
  <UiCard
    title="Could this crew own it?"
    subtitle="Lower is more respectable. One member who qualifies is enough."
  >
    <ul class="plain columns ladder">
      <li
        v-for="{ lc, names, through } in rungs"
        :key="lc"
        :class="['callout', { good: names.length > 0 }]"
        tabindex="0"
        :data-tip="listText(names, 12) || `It takes a member of LC ${lc} or lower.`"
      >
        <div class="row nowrap tight">
          <component :is="names.length > 0 ? Check : Ban" />
          <strong>LC {{ lc }}: {{ names.length > 0 ? 'yes' : 'no' }}</strong>
        </div>
        <p class="small">{{ names.length > 0 ? `Through ${through}` : 'Nobody qualifies' }}</p>
      </li>
    </ul>
  </UiCard>
</template>

<style scoped>
.ladder {
  --min: 7rem;
  align-items: stretch;

  p {
    display: -webkit-box;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 3;
    overflow: hidden;
    color: var(--text);
  }
}
</style>
