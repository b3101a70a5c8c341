<script setup lang="ts">
import { computed, h } from 'vue'
import type { ListedPage } from '@shared/notes/players'
import type { Reading } from '@renderer/ui/markdown/draw'
import MarkdownView from '@renderer/ui/markdown/MarkdownView.vue'
import { usePageContext } from '../context'
import { useLink } from '../links'

const { page } = defineProps<{ page: ListedPage }>()
const link = useLink()
const { openWebLink } = usePageContext()

const reading = computed((): Reading => {
  const { links, pictures } = page
  return {
    openWebLink,
    picture: (id) => pictures[Number(id)],
    link({ id }) {
      const { words = '', to } = links[Number(id)] ?? {}
      return to ? h('a', { class: 'md-link', href: link(...to) }, words) : words
    },
  }
})
</script>

<template>
  <MarkdownView :text="page.text" :reading />
</template>
