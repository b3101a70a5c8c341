<script setup lang="ts">
import { computed } from 'vue'
import type { PageText } from '@shared/core/text/sheet'
import type { Reading } from '@renderer/ui/markdown/draw'
import MarkdownView from '@renderer/ui/markdown/MarkdownView.vue'

const { page } = defineProps<{ page: PageText }>()

const reading = computed((): Reading => {
  const { links, pictures } = page
  return {
    picture: (id) => pictures?.[id],
    link: links && (({ id }): string => links[id ?? ''] ?? ''),
  }
})
</script>

<template>
  <MarkdownView :text="page.text" :reading />
</template>

<style scoped>
.markdown {
  /* The screen's tokens, as they are on white paper. */
  --accent: var(--paint);
  --accent-soft: #f1f3f5;
  --hover: #f1f3f5;
  --sunken: #f1f3f5;
  --line: #a8a8a8;
  --line-strong: #8a8a8a;
  --muted: var(--faint-ink);
  --warn: #8a5a00;
  --warn-soft: #fbf0d4;
}

.markdown :deep(.md-heading) {
  break-after: avoid;
}

.markdown :deep(:is(tr, img, .md-callout)) {
  break-inside: avoid;
}

.markdown :deep(img) {
  max-height: var(--picture-height, 200mm);
  object-fit: contain;
}

/* A browser's own disabled box is too faint to tick by pencil. */
.markdown :deep(.md-task > input[type='checkbox']) {
  width: 0.95em;
  height: 0.95em;
  border: 1px solid var(--ink);
  border-radius: 2px;
  font: inherit;
  opacity: 1;
  appearance: none;
}

.markdown :deep(input:checked) {
  padding: 1.5px;
  background: var(--paint) content-box;
}
</style>
