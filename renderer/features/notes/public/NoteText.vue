<script setup lang="ts">
// Markdown as the GM reads it, with links, pictures and dice that work.
import { type Component, computed, getCurrentInstance, h, type VNodeChild } from 'vue'
import { diceIn } from '@shared/notes/markdown/dice'
import type { Link } from '@shared/notes/markdown/links'
import { linkWords } from '@shared/notes/targets'
import { rollDice } from '@renderer/features/encounter/public/rollDice'
import { usePages } from '@renderer/stores/pages'
import type { Reading } from '@renderer/ui/markdown/draw'
import MarkdownView from '@renderer/ui/markdown/MarkdownView.vue'
import EmbeddedPage from '../EmbeddedPage.vue'
import { followLink, MISSING_TIP, openWebLink } from '../follow'
import LinkCards from '../LinkCards.vue'
import { usePictures } from '../usePictures'

const { text, folder, tick, isEmbedded } = defineProps<{
  text: string
  folder?: string
  tick?: Reading['tick']
  /** Its own embeds are then links, so that pages can embed one another. */
  isEmbedded?: boolean
}>()
const Self = getCurrentInstance()?.type as Component
const pictures = usePictures(() => text)

function link(link: Link): VNodeChild {
  const { targets, isLoaded } = usePages()
  const target = targets.find(link, folder)
  const isMissing = isLoaded && !target && link.name !== ''
  const follow = (): unknown => followLink(link, folder)
  const attributes = {
    class: ['md-link', { 'md-missing': isMissing }],
    role: 'link',
    tabindex: 0,
    'data-target': target?.id,
    'data-tip': isMissing ? MISSING_TIP : undefined,
    onClick: follow,
    onKeydown: ({ key }: KeyboardEvent) => key === 'Enter' && follow(),
  }
  return h('a', attributes, linkWords(link, target))
}

function embed(link: Link): VNodeChild {
  const { targets, pages } = usePages()
  const page = isEmbedded ? undefined : pages.get(targets.find(link, folder)?.id ?? '')
  if (!page) return null
  const draw = ({ text }: { text: string }): VNodeChild =>
    h(Self, { text, folder: page.folder, isEmbedded: true })
  return h(EmbeddedPage, { pageId: page.id, heading: link.heading }, { default: draw })
}

function words(run: string): VNodeChild {
  let at = 0
  const parts = diceIn(run).map(({ from, to }) => {
    const [before, dice] = [run.slice(at, from), run.slice(from, to)]
    at = to
    const button = {
      type: 'button',
      class: 'md-dice',
      'aria-label': `Roll ${dice}`,
      onClick: () => rollDice(dice),
    }
    return [before, h('button', button, dice)]
  })
  return parts.length > 0 ? [parts, run.slice(at)] : run
}

const reading = computed((): Reading => ({ link, embed, words, picture: pictures.value, openWebLink, tick }))
</script>

<template>
  <LinkCards><MarkdownView :text :reading /></LinkCards>
</template>
