<script setup lang="ts">
import { Minus, Plus } from '@lucide/vue'
import UiButton from '@renderer/ui/UiButton.vue'
import UiField from '@renderer/ui/UiField.vue'
import { modifierList } from './modifiers'

defineProps<{ label: string; hideLabel?: boolean }>()
const modifiers = defineModel<readonly number[]>({ required: true })

function step(by: number): void {
  const last = (modifiers.value.at(-1) ?? 0) + by
  modifiers.value = [...modifiers.value.slice(0, -1), ...(last === 0 ? [] : [last])]
}
</script>

<template>
  <div class="row nowrap tight modifiers">
    <UiField
      v-model="modifiers"
      class="grow"
      :label
      :hide-label
      :codec="modifierList"
      :placeholder="hideLabel ? label : 'None'"
    />
    <UiButton :icon="Minus" repeats label="One less" @click="step(-1)" />
    <UiButton :icon="Plus" repeats label="One more" @click="step(1)" />
  </div>
</template>

<style scoped>
.modifiers {
  align-items: end;
  white-space: normal;
}
</style>
