<script setup lang="ts">
// Lets the GM say which heads of a row are meant, when they differ in crew, license or post.
import { computed } from 'vue'
import type { Id } from '@shared/core/fields'
import type { RowPart } from '@shared/crews/commitments'
import { withNone } from '@renderer/ui/options'
import UiSelect from '@renderer/ui/UiSelect.vue'
import { partText } from './rowParts'

const { parts, label = 'Which of them' } = defineProps<{
  parts: readonly RowPart[]
  label?: string
  bare?: boolean
}>()
/** A row of the chosen part. Null for the least committed first. */
const chosenId = defineModel<Id | null>({ required: true })

const options = computed(() =>
  withNone(
    'The least committed first',
    parts.map((part) => ({ value: part.ids[0] as Id, label: `Of the ${partText(part)}` })),
  ),
)
const summary = computed(() => parts.map(partText).join('; '))
</script>

<template>
  <div v-if="parts.length > 1" class="stack tight" :data-tip="bare ? summary : undefined">
    <UiSelect v-model="chosenId" :label :options :hide-label="bare" />
    <p v-if="!bare" class="small muted">{{ summary }}.</p>
  </div>
</template>
