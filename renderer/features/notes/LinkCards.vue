<script setup lang="ts">
// Shows a card for any element inside it that has `data-target`, on hover or focus.
import { useEventListener } from '@vueuse/core'
import { computed, shallowRef } from 'vue'
import { usePages } from '@renderer/stores/pages'
import LinkCard from './LinkCard.vue'

const anchor = shallowRef<HTMLElement | null>(null)
const target = computed(() => anchor.value && usePages().targets.byId(anchor.value.dataset.target ?? ''))

const show = (event: Event): void => void (anchor.value = (event.target as Element).closest('[data-target]'))
const hide = (): void => void (anchor.value = null)
useEventListener(() => anchor.value && window, ['scroll', 'keydown', 'click'], hide, { capture: true })
</script>

<template>
  <div @pointerover="show" @focusin="show" @pointerleave="hide" @focusout="hide">
    <slot />
    <Teleport v-if="anchor && target" to="body">
      <LinkCard :key="target.id" :target :beside="anchor.getBoundingClientRect()" />
    </Teleport>
  </div>
</template>
