<script setup lang="ts">
// One tooltip for the whole page: any element with `data-tip` shows it on hover or focus, at no cost to a long table.
import { nextTick, shallowRef, useTemplateRef } from 'vue'

const text = shallowRef('')
const box = useTemplateRef<HTMLElement>('box')
let owner: HTMLElement | null = null
const watcher = new MutationObserver(() => void show(owner?.isConnected ? owner : null))

/** Text that is cut short shows itself in full. */
function tipOf(element: HTMLElement | null): string {
  if (!element) return ''
  return element.dataset.tip ?? (element.scrollWidth > element.clientWidth ? element.innerText : '')
}

async function show(element: HTMLElement | null): Promise<void> {
  if (element !== owner) {
    owner?.removeAttribute('aria-details')
    watcher.disconnect()
    if (element)
      watcher.observe(document.body, { childList: true, subtree: true, attributeFilter: ['data-tip'] })
  }
  owner = element
  text.value = tipOf(element)
  await nextTick()
  if (!element || !box.value) return
  element.setAttribute('aria-details', 'tip')
  const at = element.getBoundingClientRect()
  const { offsetWidth: width, offsetHeight: height, style } = box.value
  style.left = `${Math.max(4, Math.min(at.left + (at.width - width) / 2, innerWidth - width - 4))}px`
  style.top = `${at.bottom + height + 10 > innerHeight ? at.top - height - 6 : at.bottom + 6}px`
}

const find = ({ target }: Event): HTMLElement | null =>
  target instanceof Element ? (target.closest('[data-tip]') ?? target.closest('.truncate')) : null

addEventListener('pointerover', (event) => void show(find(event)))
addEventListener(
  'focusin',
  (event) => void show((event.target as Element).matches(':focus-visible') ? find(event) : null),
)
addEventListener('keydown', (event) => event.key === 'Escape' && void show(null))
for (const type of ['scroll', 'pointerdown'])
  addEventListener(type, () => void show(null), { capture: true, passive: true })
</script>

<template>
  <div role="region" aria-label="Tooltip" aria-live="off">
    <div v-if="text" id="tip" ref="box" role="tooltip">{{ text }}</div>
  </div>
</template>

<style scoped>
#tip {
  position: fixed;
  top: 0;
  left: 0;
  z-index: 50;
  width: max-content;
  max-width: min(26rem, 90vw);
  padding: 5px 9px;
  border-radius: var(--radius);
  background: var(--text);
  color: var(--page);
  font-size: var(--small);
  white-space: pre-line;
  overflow-wrap: anywhere;
  pointer-events: none;
}
</style>
