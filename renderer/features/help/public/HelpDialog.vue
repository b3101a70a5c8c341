<script setup lang="ts">
import { computed, nextTick, shallowRef, useTemplateRef, type VNodeChild, watch } from 'vue'
import { matcher, searchKey } from '@shared/core/text/format'
import UiDialog from '@renderer/ui/UiDialog.vue'
import UiSearch from '@renderer/ui/UiSearch.vue'
import { drawMarkdown } from '../markdown'
import { PAGES } from '../pages'

const { start = 'guide' } = defineProps<{ start?: string }>()
const chosen = shallowRef(start)
const query = shallowRef('')

const keys = PAGES.map((page) => searchKey(page.markdown))
const found = computed(() => PAGES.filter((_, index) => matcher(query.value)(keys[index] ?? '')))
const page = computed(() => found.value.find((each) => each.name === chosen.value) ?? found.value[0])

const article = useTemplateRef<HTMLElement>('article')

async function follow(address: string): Promise<void> {
  const [name = '', anchor] = address.split(/\.md#?/)
  query.value = ''
  chosen.value = name
  await nextTick()
  // The link went with its page, so the focus needs a new home.
  article.value?.focus()
  article.value?.querySelector(`[data-anchor="${anchor}"]`)?.scrollIntoView()
}

let passage = 0

/** Scrolls to a passage that has every word, or to one that has any if none has all. */
function showPassage(next: number): void {
  const marks = [...(article.value?.querySelectorAll('mark') ?? [])]
  const all = [...new Set(marks.flatMap((mark) => mark.closest('p, li, tr, pre, h3, h4, h5') ?? []))]
  const best = all.filter(({ textContent }) => matcher(query.value)(searchKey(textContent)))
  const passages = best.length > 0 ? best : all
  passage = next
  passages[next % passages.length]?.scrollIntoView({ block: 'center' })
}
watch([query, page], () => showPassage(0), { flush: 'post' })

const PageText = (): VNodeChild[] =>
  drawMarkdown(
    page.value?.markdown ?? 'No page of the manual has those words.',
    page.value ? query.value : '',
    follow,
  )
</script>

<template>
  <UiDialog title="Manual" width="70rem">
    <div class="manual">
      <nav class="stack tight" aria-label="Pages of the manual">
        <UiSearch v-model="query" label="Search the manual" @keydown.enter="showPassage(passage + 1)" />
        <button
          v-for="each in found"
          :key="each.name"
          type="button"
          class="side-link"
          :aria-current="each === page ? 'page' : undefined"
          @click="chosen = each.name"
        >
          <span class="truncate">{{ each.title }}</span>
        </button>
      </nav>
      <article ref="article" :key="page?.name" tabindex="0" :aria-label="page?.title"><PageText /></article>
    </div>
  </UiDialog>
</template>

<style>
.manual {
  display: grid;
  grid-template: 74vh / 15rem minmax(0, 1fr);
  gap: 20px;

  nav,
  article {
    overflow: auto;
  }

  nav > * {
    flex: none;
    width: auto;
  }

  article {
    padding-right: 12px;
    line-height: 1.6;
  }

  article > * + * {
    margin-top: 10px;
  }

  h3 {
    font-size: 1.5rem;
  }

  h4 {
    margin-top: 22px;
    font: 600 1.15rem var(--font-display);
  }

  h5 {
    margin-bottom: 0;
    font-size: 1rem;
  }

  td {
    padding-block: 5px;
    vertical-align: top;
  }

  code,
  pre {
    padding: 1px 4px;
    border-radius: 4px;
    background: var(--hover);
    font-size: var(--small);
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }

  mark {
    border-radius: 3px;
    background: var(--warn-soft);
    box-shadow: 0 0 0 1px var(--warn);
    color: inherit;
  }

  .link {
    color: var(--accent);
    text-decoration: underline;
  }
}
</style>
