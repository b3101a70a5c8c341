<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import { optionalInteger } from '@renderer/stores/codecs'
import UiField from '@renderer/ui/UiField.vue'
import type { Id } from '@shared/core/fields'
import type { Hands } from '@shared/ships/morale/hands'

const { savers } = defineProps<{ savers: readonly Hands[] }>()
const own = defineModel<ReadonlyMap<Id, number | null>>({ required: true })
const open = shallowRef(false)
const individuals = computed(() => savers.map((each) => each.person).filter((person) => person.count === 1))
</script>

<template>
  <details v-if="individuals.length > 0" class="small" @toggle="open = true">
    <summary>Some roll their own d20</summary>
    <div v-if="open" class="stack tight list">
      <div v-for="{ id, name } in individuals" :key="id" class="row nowrap">
        <span class="truncate grow">{{ name }}</span>
        <UiField
          class="die"
          :model-value="own.get(id) ?? null"
          :label="`The d20 of ${name}`"
          :codec="optionalInteger"
          placeholder="App"
          hide-label
          @update:model-value="own = new Map(own).set(id, $event)"
        />
      </div>
    </div>
  </details>
</template>

<style scoped>
summary {
  padding: 3px 0;
  cursor: pointer;
}

.list {
  max-height: 12rem;
  padding: 2px;
  overflow: auto;
}

.die {
  width: 4rem;
}
</style>
