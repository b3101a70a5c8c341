<script setup lang="ts">
import { ListboxContent, ListboxFilter, ListboxItem, ListboxRoot } from 'reka-ui'
import { computed, nextTick, onMounted, shallowRef, useTemplateRef, watch } from 'vue'
import { useRouter } from 'vue-router'
import { useCampaign } from '@renderer/stores/campaign'
import type { Offer } from '@renderer/ui/actions'
import { useClose } from '@renderer/ui/dialogClose'
import { reportError, toast } from '@renderer/ui/toasts'
import UiDialog from '@renderer/ui/UiDialog.vue'
import { paletteSearch } from '../search'

const { actions } = defineProps<{ actions: Offer[] }>()
const router = useRouter()
const close = useClose()
const list = useTemplateRef<{ highlightFirstItem(): void }>('list')
const query = shallowRef('')

const search = computed(() =>
  paletteSearch(useCampaign().state, actions, router.currentRoute.value.params.id),
)
const found = computed(() => (query.value.trim() ? search.value(query.value) : actions))

// Also when the list shrinks from under the pointer, or Enter would have nothing to choose.
const highlightFirst = (): void => list.value?.highlightFirstItem()
onMounted(highlightFirst)
watch(found, highlightFirst, { flush: 'post' })

async function choose(index: number): Promise<void> {
  const { at, run, why } = found.value[index] ?? {}
  if (why) return toast(why, { replaces: 'why' })
  close()
  try {
    if (at) await router.push(at)
    await nextTick()
    await run?.()
  } catch (error) {
    reportError(error)
  }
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
          <span :class="['grow truncate', { muted: each.why, bad: each.danger }]">{{ each.label }}</span>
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
