<script setup lang="ts">
import { ListboxContent, ListboxFilter, ListboxItem, ListboxRoot } from 'reka-ui'
import { computed, nextTick, onMounted, shallowRef, useTemplateRef, watch } from 'vue'
import { useRouter } from 'vue-router'
import { useCampaign } from '@renderer/stores/campaign'
import type { Offer } from '@renderer/ui/actions'
import { useClose } from '@renderer/ui/dialogClose'
import { releaseKeys } from '@renderer/ui/heldKeys'
import { focusScreen } from '@renderer/ui/keepFocus'
import { reportError, toast } from '@renderer/ui/toasts'
import UiDialog from '@renderer/ui/UiDialog.vue'
import { useAllText } from '../allText'
import OfferArt from '../OfferArt.vue'
import { paletteSearch } from '../search'
import { type TextOffer, textOffers } from '../textOffers'

const { actions } = defineProps<{ actions: Offer[] }>()
const router = useRouter()
const close = useClose()
const list = useTemplateRef<{ highlightFirstItem(): void }>('list')
const query = shallowRef(releaseKeys())

const search = computed(() =>
  paletteSearch(useCampaign().state, actions, String(router.currentRoute.value.params.id)),
)
const HITS = 8
const MORE: Offer = { label: 'Show more text that matches' }

const allText = useAllText()
allText.refresh().catch(reportError)

const typed = computed(() => query.value.trim())
const named = computed(() => (typed.value ? search.value(query.value) : actions))
const most = shallowRef(HITS)
watch(query, () => (most.value = HITS))
const inText = computed(() => {
  const hits = textOffers(typed.value, most.value + 1)
  return { offers: hits.length > most.value ? [...hits.slice(0, -1), MORE] : hits, isWhole: allText.isReady }
})
const found = computed((): TextOffer[] => [...named.value, ...inText.value.offers])

// Also when the list shrinks from under the pointer, or Enter would have nothing to choose.
const highlightFirst = (): void => list.value?.highlightFirstItem()
onMounted(highlightFirst)
watch([named, () => found.value.length > 0], highlightFirst, { flush: 'post' })

async function choose(index: number): Promise<void> {
  if (found.value[index] === MORE) return void (most.value *= 4)
  const { at, run, why } = found.value[index] ?? {}
  if (why) return toast(why, { replaces: 'why' })
  close()
  try {
    await nextTick(focusScreen)
    if (at) await router.push(at)
    await nextTick()
    await run?.()
  } catch (error) {
    reportError(error)
  }
}
</script>

<template>
  <UiDialog title="Find anything" width="42rem">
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
        placeholder="A name, an action, or any words that you wrote"
      />
      <ListboxContent v-if="found.length" id="found" class="results" aria-label="Results">
        <ListboxItem v-for="(each, index) in found" :key="index" :value="index" class="result row">
          <OfferArt :offer="each" />
          <span :class="['grow truncate', { muted: each.why, bad: each.danger }]">{{ each.label }}</span>
          <span class="small muted truncate detail">{{ each.detail }}</span>
          <span v-if="each.why" class="small muted truncate snippet">{{ each.why }}</span>
          <span v-else-if="each.snippet" class="small muted truncate snippet">
            <component
              :is="isMarked ? 'mark' : 'span'"
              v-for="({ text, isMarked }, at) in each.snippet"
              :key="at"
              >{{ text }}</component
            >
          </span>
        </ListboxItem>
      </ListboxContent>
      <p v-if="typed && !inText.isWhole" class="muted result" role="status">Still reading your notes…</p>
      <p v-else-if="!found.length" class="muted result">No name or text holds “{{ typed }}”.</p>
    </ListboxRoot>
  </UiDialog>
</template>

<style scoped>
.results {
  max-height: min(62vh, 460px);
  overflow: auto;
}

.result {
  row-gap: 1px;
  padding: 6px 9px;
  border-radius: var(--radius);
  cursor: pointer;

  &[data-highlighted] {
    background: var(--accent-soft);
  }
}

.grow {
  flex-basis: 0;
}

.snippet {
  flex-basis: 100%;
  padding-left: 28px;
}

mark {
  background: none;
  color: var(--text);
  font-weight: 600;
}

.detail {
  max-width: 45%;
}
</style>
