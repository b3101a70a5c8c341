<script setup lang="ts">
import { computed } from 'vue'
import { SCORE_KEYS } from '@shared/formats/drafts'
import { numberText } from '@shared/core/text/format'
import { SCORE_LABELS } from '@shared/crews/text/labels'
import type { Column } from '@renderer/ui/column'
import UiTable from '@renderer/ui/UiTable.vue'
import { listsOf, scoresOf } from './differences'
import type { PlannedMember } from './plan'

const { members } = defineProps<{ members: PlannedMember[] }>()

const rows = computed(() => members.map((member, at) => ({ ...member, at })))
const columns = computed<Column[]>(() => [
  { key: 'name', label: 'Name' },
  ...SCORE_KEYS.map((key) => ({
    key,
    label: SCORE_LABELS[key],
    numeric: true,
    width: SCORE_LABELS[key].length > 4 ? 4.6 : 3.4,
  })),
  { key: 'lists', label: 'Languages, cultures, skills' },
  ...(members.some(({ changes }) => changes) ? [{ key: 'changes', label: 'Differences' }] : []),
])

function listsText({ person }: PlannedMember): string {
  const { Languages, Cultures, Skills } = listsOf(person)
  return [...Languages, ...Cultures, ...Skills].map(({ text }) => text).join(', ')
}
</script>

<template>
  <UiTable label="Members to import" :rows :columns :row-key="(row) => row.at">
    <template #name="{ row }"
      ><p class="truncate">{{ row.person.name }}</p></template
    >
    <template v-for="key in SCORE_KEYS" :key #[key]="{ row }">
      <span :class="{ muted: row.arrival.scores[key] === undefined }">{{
        numberText(scoresOf(row.person)[key])
      }}</span>
    </template>
    <template #lists="{ row }"
      ><p class="truncate">{{ listsText(row) }}</p></template
    >
    <template #changes="{ row }">
      <p
        :class="['truncate', row.changes?.length ? 'accent' : 'muted']"
        :data-tip="row.changes?.join(', ') || undefined"
      >
        {{ row.changes ? row.changes.join(', ') || 'None' : 'New member' }}
      </p>
    </template>
  </UiTable>
</template>
