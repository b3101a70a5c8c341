<script setup lang="ts" generic="Tab extends string">
// Reka's tabs draw twice as they register with one another, which adds a tenth to a screen's first visit.
import { useId } from 'vue'

const { tabs } = defineProps<{ label: string; tabs: readonly Tab[] }>()
const tab = defineModel<Tab>({ required: true })
const id = useId()

/** A key opens a tab, and the focus alone does not: a closing dialog may hand it to one that is no longer open. */
function move(event: KeyboardEvent, from: number): void {
  const to = { ArrowLeft: from - 1, ArrowRight: from + 1, Home: 0, End: -1 }[event.key]
  if (to === undefined) return
  event.preventDefault()
  const index = (to + tabs.length) % tabs.length
  tab.value = tabs[index] as Tab
  document.getElementById(`${id}-${index}`)?.focus()
}
</script>

<template>
  <div class="stack">
    <div class="tabs" role="tablist" :aria-label="label">
      <button
        v-for="(each, index) in tabs"
        :id="`${id}-${index}`"
        :key="each"
        type="button"
        class="tab"
        role="tab"
        :tabindex="each === tab ? 0 : -1"
        :aria-selected="each === tab"
        :aria-controls="each === tab ? id : undefined"
        @click="tab = each"
        @keydown.exact="move($event, index)"
      >
        {{ each }}
      </button>
    </div>
    <div
      :id
      :key="tab"
      class="stack grow tab-panel"
      role="tabpanel"
      :aria-labelledby="`${id}-${tabs.indexOf(tab)}`"
      tabindex="-1"
    >
      <slot />
    </div>
  </div>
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

  &[aria-selected='true'] {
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
