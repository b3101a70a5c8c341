<script setup lang="ts">
import { Search } from '@lucide/vue'

defineProps<{
  label: string
  /** For a field too narrow to show its label. */
  placeholder?: string
}>()
const query = defineModel<string>({ required: true })
</script>

<template>
  <div class="search">
    <Search />
    <input
      v-model="query"
      class="control"
      type="search"
      :aria-label="label"
      :placeholder="placeholder ?? label"
      spellcheck="false"
    />
  </div>
</template>

<style scoped>
.search {
  position: relative;
  width: 14rem;
  max-width: 100%;
}

svg {
  position: absolute;
  top: calc(50% - 8px);
  left: 8px;
  color: var(--muted);
  pointer-events: none;
}

input.control {
  padding-left: 29px;
}
</style>
