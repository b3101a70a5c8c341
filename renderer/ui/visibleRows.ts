import { computed, type ComputedRef, onMounted, type Ref, shallowRef, watch } from 'vue'
import { onResize } from './resizing'

const SPARE_ROWS = 2
/** A list no longer than this is drawn whole, wherever it stands. */
export const SHORT = 12

export interface VisibleRows<Item> {
  /** `top` is in pixels from the start of the list. */
  drawn: ComputedRef<{ item: Item; index: number; top: number }[]>
  /** False until the list is scrolled, pointed at or given the focus. */
  isUsed: Ref<boolean>
  scrollTo(index: number): void
}

/**
 * The rows of one height that are in view in a scrolling element. Until it is measured, it is `expected` pixels tall.
 * Equal rows need only a division. TanStack's virtualizer would add 39 kB and about 6 ms to launch.
 */
export function useVisibleRows<Item>(
  scroller: Readonly<Ref<HTMLElement | null>>,
  items: () => readonly Item[],
  height: number,
  expected: number = 0,
): VisibleRows<Item> {
  const first = shallowRef(0)
  const end = shallowRef(Math.ceil(expected / height))
  const isUsed = shallowRef(false)

  function measure(): void {
    if (!scroller.value) return
    const { scrollTop, clientHeight } = scroller.value
    first.value = Math.floor(scrollTop / height)
    end.value = Math.ceil((scrollTop + clientHeight) / height)
  }
  onMounted(measure)
  watch(() => items().length, measure, { flush: 'post' })
  watch(scroller, (element) => {
    element?.addEventListener('scroll', measure, { passive: true })
    for (const type of ['scroll', 'pointerenter', 'focusin'])
      element?.addEventListener(type, () => (isUsed.value = true), { once: true })
  })
  onResize(scroller, measure)

  return {
    drawn: computed(() => {
      const spare = items().length <= SHORT ? SHORT : isUsed.value ? SPARE_ROWS : 0
      const from = Math.max(0, first.value - spare)
      return items()
        .slice(from, end.value + spare)
        .map((item, place) => ({ item, index: from + place, top: (from + place) * height }))
    }),
    isUsed,
    scrollTo(index) {
      scroller.value?.scrollTo({ top: (index + 0.5) * height - scroller.value.clientHeight / 2 })
      measure()
    },
  }
}
