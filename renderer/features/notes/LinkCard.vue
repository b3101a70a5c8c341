<script setup lang="ts">
import { computed } from 'vue'
import { frontMatterOf } from '@shared/notes/markdown/secrets'
import { plainLinks, type Target } from '@shared/notes/targets'
import { useArchive } from '@renderer/stores/archive'
import { useCampaign } from '@renderer/stores/campaign'
import { usePages } from '@renderer/stores/pages'
import MarkdownView from '@renderer/ui/markdown/MarkdownView.vue'
import VisibilityBadge from '@renderer/ui/VisibilityBadge.vue'
import { cardOf, kindText } from './cards'

const { target, beside } = defineProps<{ target: Target; beside: DOMRect }>()
const campaign = useCampaign()
const notes = usePages()
const texts = useArchive('pageTexts', () => [target.id])

const WIDTH = 330
const OPENING = 600

const card = computed(() => cardOf(target))
const page = computed(() => notes.pages.get(target.id))
const visibility = computed(() => (page.value ?? card.value?.record)?.visibility)
const facts = computed(() =>
  Object.entries(card.value?.facts?.(card.value.record, campaign.state) ?? {}).filter(([, text]) => text),
)
const opening = computed(() => {
  const record: { description?: string; notes?: string } = card.value?.record ?? {}
  const text = texts.value?.get(target.id)?.text ?? (record.description || record.notes || '')
  return plainLinks(text.slice(frontMatterOf(text).length), notes.targets).slice(0, OPENING)
})
const place = computed(() => ({
  width: `${WIDTH}px`,
  left: `${Math.max(8, Math.min(beside.left, innerWidth - WIDTH - 8))}px`,
  ...(beside.top > innerHeight / 2
    ? { bottom: `${innerHeight - beside.top + 6}px` }
    : { top: `${beside.bottom + 6}px` }),
}))
</script>

<template>
  <div class="popover stack link-card" role="tooltip" :style="place">
    <div class="row nowrap">
      <div class="grow">
        <p class="eyebrow truncate">{{ page?.folder || kindText(target) }}</p>
        <h2 class="truncate">{{ target.name }}</h2>
      </div>
      <VisibilityBadge v-if="visibility" :visibility />
    </div>
    <component :is="card.view" v-if="card?.view" :record="card.record" />
    <dl v-if="facts.length > 0" class="row">
      <div v-for="[label, text] in facts" :key="label">
        <dt class="eyebrow">{{ label }}</dt>
        <dd>{{ text }}</dd>
      </div>
    </dl>
    <MarkdownView v-if="opening.trim()" class="small opening" :text="opening" />
  </div>
</template>

<style scoped>
.link-card {
  position: fixed;
  z-index: 45;
  gap: 8px;
  padding: 10px 14px 12px;
  pointer-events: none;
}

dl {
  column-gap: 18px;
}

dd {
  font-weight: 600;
}

.opening {
  max-height: 10rem;
  overflow: hidden;
  mask-image: linear-gradient(black 8rem, transparent 10rem);
}
</style>
