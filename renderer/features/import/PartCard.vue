<script setup lang="ts">
import type { Crew } from '@shared/crews/schema'
import UiCheck from '@renderer/ui/UiCheck.vue'
import CharacterPreview from './CharacterPreview.vue'
import CrewPreview from './CrewPreview.vue'
import type { Part } from './parts'
import type { Plan } from './plan'
import SheetPreview from './SheetPreview.vue'

defineProps<{ part: Part; plan?: Plan; crew?: Crew }>()
const emit = defineEmits<{ change: [fields: Partial<Part>] }>()
</script>

<template>
  <p v-if="part.kind === 'refused'" class="callout bad" role="alert">
    <b>{{ part.title }} cannot be imported.</b> {{ part.message }}
  </p>
  <div v-else class="card stack" role="group" :aria-label="part.title">
    <UiCheck
      class="title"
      :model-value="part.included"
      :label="part.title"
      @update:model-value="emit('change', { included: $event })"
    />
    <template v-if="part.included && plan">
      <CrewPreview v-if="part.kind === 'crew'" :contents="part.contents" />
      <SheetPreview v-else-if="part.kind === 'sheet'" :part :plan @change="emit('change', $event)" />
      <CharacterPreview
        v-else-if="plan.members[0]"
        :part
        :member="plan.members[0]"
        :crew
        @change="emit('change', $event)"
      />
    </template>
  </div>
</template>

<style scoped>
.card {
  gap: 8px;
}

.title {
  align-self: start;
  font-weight: 600;
}
</style>
