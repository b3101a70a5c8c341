<script setup lang="ts">
import { computed } from 'vue'
import { wordedLinks } from '@shared/notes/targets'
import { useCampaign } from '@renderer/stores/campaign'
import MarkdownView from '@renderer/ui/markdown/MarkdownView.vue'

/** More than a panel has room for. */
const LINES = 24

/** The start of a page. Its links are plain words, which spares loading the list of pages. */
const { text } = defineProps<{ title: string; pageId: string; text: string }>()
const campaign = useCampaign()
const start = computed(() => wordedLinks(text.split('\n', LINES).join('\n'), campaign.words))
</script>

<template>
  <div class="excerpt" tabindex="0" role="group" :aria-label="title">
    <a :href="`#/notes/${pageId}`">{{ title }}</a>
    <MarkdownView :text="start" />
  </div>
</template>

<style scoped>
.excerpt {
  height: 100%;
  padding: 8px 14px 16px;
  overflow: auto;
  outline-offset: -2px;

  &:not(:focus-visible) {
    mask: linear-gradient(0deg, transparent, #000 20px);
  }

  > a {
    font-weight: 600;
  }

  & :deep(.markdown) {
    font-size: 0.93rem;
    line-height: 1.45;
  }

  & :deep(.md-heading) {
    margin: 6px 0 0;
    color: var(--muted);
    font-size: var(--small);
  }

  & :deep(:is(p, ul)) {
    margin-block: 2px;
  }
}
</style>
