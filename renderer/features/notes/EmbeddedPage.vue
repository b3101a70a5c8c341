<script setup lang="ts">
// Loads the part of a page that another text shows in place.
import { computed } from 'vue'
import { embeddedPart } from '@shared/notes/markdown/embeds'
import { useArchive } from '@renderer/stores/archive'

const { pageId, heading } = defineProps<{ pageId: string; heading: string }>()
defineSlots<{ default(props: { text: string }): unknown }>()
const texts = useArchive('pageTexts', () => [pageId])
const text = computed(() => embeddedPart(texts.value?.get(pageId)?.text ?? '', heading))
</script>

<template>
  <div class="md-embedded"><slot v-if="text" :text /></div>
</template>
