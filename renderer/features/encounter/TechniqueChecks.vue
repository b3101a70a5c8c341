<script setup lang="ts">
import type { Technique } from '@shared/experience/schema'
import type { Id } from '@shared/core/fields'
import { numberText } from '@shared/core/text/format'
import { effectText } from '@shared/encounter/text/rolls'
import UiCheck from '@renderer/ui/UiCheck.vue'

const { chosen } = defineProps<{ offered: readonly Technique[]; chosen: readonly Technique[] }>()
const emit = defineEmits<{ choose: [techniqueIds: Id[]] }>()

function toggle(technique: Technique, on: boolean): void {
  const others = chosen.filter(({ id }) => id !== technique.id).map(({ id }) => id)
  emit('choose', on ? [...others, technique.id] : others)
}
</script>

<template>
  <UiCheck
    v-for="technique in offered"
    :key="technique.id"
    :model-value="chosen.includes(technique)"
    :label="`${technique.name}: ${effectText(technique)}${technique.fpCost ? ` (${numberText(technique.fpCost)} FP)` : ''}`"
    @update:model-value="toggle(technique, $event)"
  />
</template>
