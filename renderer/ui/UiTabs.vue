<script setup lang="ts" generic="Tab extends string">
import { TabsContent, TabsList, TabsRoot, TabsTrigger } from 'reka-ui'
import { computed } from 'vue'

const { tabs } = defineProps<{ label: string; tabs: readonly Tab[] }>()
const tab = defineModel<Tab>({ required: true })
// A tab's value ends up in an element's id, where a name with spaces will not do.
const chosen = computed({
  get: () => tabs.indexOf(tab.value),
  set: (index) => (tab.value = tabs[index] as Tab),
})
</script>

<template>
  <TabsRoot v-model="chosen" class="stack">
    <TabsList class="tabs" :aria-label="label">
      <TabsTrigger v-for="(each, index) in tabs" :key="each" :value="index" class="tab">{{
        each
      }}</TabsTrigger>
    </TabsList>
    <TabsContent :key="tab" :value="chosen" class="stack grow tab-panel" tabindex="-1"><slot /></TabsContent>
  </TabsRoot>
</template>

<style>
.tabs {
  display: flex;
  flex: none;
  flex-wrap: wrap;
  column-gap: 2px;
  box-shadow: inset 0 -1px var(--line);
}

.tab {
  height: 34px;
  padding: 0 11px;
  border-bottom: 2px solid transparent;
  color: var(--muted);
  font-weight: 600;
  white-space: nowrap;

  &:hover {
    color: var(--text);
  }

  &[data-state='active'] {
    border-color: var(--accent);
    color: var(--text);
  }
}

@media (width < 1100px) {
  .tab {
    flex: 1 0 auto;
    max-width: calc-size(max-content, size + 16px);
    padding: 0 3px;
  }
}

.tab-panel {
  min-height: 0;
  outline: 0;
}
</style>
