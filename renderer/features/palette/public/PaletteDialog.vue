<script setup lang="ts">
import { ListboxContent, ListboxFilter, ListboxItem, ListboxRoot } from 'reka-ui'
import { computed, onMounted, shallowRef, useTemplateRef, watch } from 'vue'
import { useRouter } from 'vue-router'
import { matcher, searchKey } from '@shared/core/text/format'
import { useCampaign } from '@renderer/stores/campaign'
import { useClose } from '@renderer/ui/dialogClose'
import UiDialog from '@renderer/ui/UiDialog.vue'
import { routeActionTargets } from '../routeActions'
import { campaignTargets, target } from '../targets'

const MOST = 12

const { actions } = defineProps<{ actions: { label: string; keys: string; run: () => unknown }[] }>()
const router = useRouter()
const close = useClose()
const list = useTemplateRef<{ highlightFirstItem(): void }>('list')
const query = shallowRef('')

const offered = actions.map(({ label, keys, run }) => target(label, keys, run))
const all = computed(() => {
  const { state } = useCampaign()
  return [...offered, ...campaignTargets(state), ...routeActionTargets(state)]
})

const found = computed(() => {
  const typed = searchKey(query.value.trim())
  if (!typed) return offered
  const matches = matcher(typed)
  const hits = all.value.filter((each) => matches(each.key))
  return [
    ...new Set([...hits.filter((each) => each.key.startsWith(typed)).slice(0, MOST), ...hits.slice(0, MOST)]),
  ].slice(0, MOST)
})

// Also when the list shrinks from under the pointer, or Enter would have nothing to choose.
const highlightFirst = (): void => list.value?.highlightFirstItem()
onMounted(highlightFirst)
watch(found, highlightFirst, { flush: 'post' })

async function choose(index: number): Promise<void> {
  const goal = found.value[index]?.goal
  close()
  await (typeof goal === 'string' ? router.push(goal) : goal?.())
}
</script>

<template>
  <UiDialog title="Find anything" width="38rem">
    <ListboxRoot
      ref="list"
      class="stack tight"
      highlight-on-hover
      @leave="highlightFirst"
      @update:model-value="choose(Number($event))"
    >
      <ListboxFilter
        v-model="query"
        class="control"
        role="combobox"
        aria-label="Find"
        :aria-expanded="found.length > 0"
        :aria-controls="found.length ? 'found' : undefined"
        placeholder="A crew, person, faction, ship, job, house rule or action"
        spellcheck="false"
      />
      <ListboxContent v-if="found.length" id="found" class="results" aria-label="Results">
        <ListboxItem v-for="(each, index) in found" :key="index" :value="index" class="result row nowrap">
          <span class="grow truncate">{{ each.label }}</span>
          <span class="small muted truncate detail">{{ each.detail }}</span>
        </ListboxItem>
      </ListboxContent>
      <p v-else class="muted result">Nothing is called “{{ query }}”.</p>
    </ListboxRoot>
  </UiDialog>
</template>

<style scoped>
.results {
  max-height: min(55vh, 390px);
  overflow: auto;
}

.result {
  padding: 6px 9px;
  border-radius: var(--radius);
  cursor: pointer;

  &[data-highlighted] {
    background: var(--accent-soft);
  }
}

.detail {
  max-width: 45%;
}
</style>
