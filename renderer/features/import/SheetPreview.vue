<script setup lang="ts">
import { countText } from '@shared/core/text/format'
import UiCheck from '@renderer/ui/UiCheck.vue'
import EntryRows from './EntryRows.vue'
import FoldedList from '../../ui/FoldedList.vue'
import MemberRows from './MemberRows.vue'
import type { SheetPart } from './parts'
import type { Plan } from './plan'
import SheetColumns from './SheetColumns.vue'
import SheetDoubts from './SheetDoubts.vue'
import SheetOptions from './SheetOptions.vue'
import SheetProblems from './SheetProblems.vue'

defineProps<{ part: SheetPart; plan: Plan }>()
const emit = defineEmits<{ change: [fields: Partial<SheetPart>] }>()
</script>

<template>
  <p v-if="part.grid.isTurned" class="muted">
    This sheet has a column for each member, and is read sideways.
  </p>
  <SheetOptions :part @change="emit('change', $event)" />
  <SheetColumns :grid="part.grid" :layout="part.layout" @change="emit('change', { layout: $event })" />
  <SheetDoubts
    v-if="part.reading.doubts.length"
    :doubts="part.reading.doubts"
    :layout="part.layout"
    @change="emit('change', { layout: $event })"
  />
  <SheetProblems v-if="part.reading.problems.length" :part @change="emit('change', $event)" />
  <div v-if="plan.known" class="callout accent">
    <UiCheck
      :model-value="!part.addKnown"
      :label="
        plan.members.length
          ? `Update ${countText(plan.known, 'member')} already on the roster, matched by name`
          : `Skip the ${countText(plan.known, 'entry', 'entries')} that the ledger already has`
      "
      @update:model-value="emit('change', { addKnown: !$event })"
    />
  </div>
  <MemberRows v-if="plan.members.length" class="rows" :members="plan.members" />
  <EntryRows v-if="plan.entries.length" class="rows" :entries="plan.entries" />
  <UiCheck
    v-if="plan.entries.some(({ note }) => note)"
    :model-value="part.sharesNotes ?? false"
    label="Share these notes with the players"
    @update:model-value="emit('change', { sharesNotes: $event })"
  />
  <FoldedList label="Left out" :lines="part.reading.leftOut" :open="part.reading.leftOut.length < 10" />
</template>

<style scoped>
.rows {
  --table-height: 15.5rem;
}
</style>
