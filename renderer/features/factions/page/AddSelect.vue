<script setup lang="ts">
import { namedOptions, withNone } from '@renderer/ui/options'
import UiSelect from '@renderer/ui/UiSelect.vue'

defineProps<{ label: string; items: readonly { id: string; name: string }[]; add: (id: string) => unknown }>()
</script>

<template>
  <!-- The key puts it back on its label once the chosen item has left the list. -->
  <UiSelect
    v-if="items.length > 0"
    :key="items.length"
    class="muted"
    :model-value="null"
    :label
    bare
    :options="withNone(`${label}…`, namedOptions(items))"
    :save="(id) => id && add(id)"
  />
</template>
