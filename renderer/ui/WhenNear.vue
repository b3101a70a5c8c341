<script setup lang="ts">
// For a costly part that often lies below the window. It is drawn once it is about to come into view, or the focus comes beside it.
import { shallowRef, useTemplateRef, watch } from 'vue'

const MARGIN = '60px'

defineProps<{ atOnce?: boolean }>()
const isNear = shallowRef(false)
watch(
  useTemplateRef<HTMLElement>('place'),
  (place, _, onCleanup) => {
    const { parentElement: around } = place ?? {}
    if (!place || !around) return
    const draw = (): void => void (isNear.value = true)
    const observer = new IntersectionObserver((seen) => seen.some((each) => each.isIntersecting) && draw(), {
      scrollMargin: MARGIN,
      rootMargin: MARGIN,
    })
    observer.observe(place)
    around.addEventListener('focusin', draw)
    onCleanup(() => {
      observer.disconnect()
      around.removeEventListener('focusin', draw)
    })
  },
  { flush: 'post' },
)
</script>

<template>
  <slot v-if="isNear || atOnce" />
  <div v-else ref="place" />
</template>
