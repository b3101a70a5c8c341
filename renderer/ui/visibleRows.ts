import { useVirtualizer } from '@tanstack/vue-virtual'
import { computed, type ComputedRef, type Ref } from 'vue'

export interface VisibleRows<Item> {
  /** `top` is in pixels from the start of the list. */
  drawn: ComputedRef<{ item: Item; index: number; top: number }[]>
  scrollTo(index: number): void
}

/** The rows of one height that are in view in a scrolling element. Until it is measured, it is `expected` pixels tall. */
export function useVisibleRows<Item>(
  scroller: Readonly<Ref<HTMLElement | null>>,
  items: () => readonly Item[],
  height: number,
  expected: number = 0,
): VisibleRows<Item> {
  const getScrollElement = (): HTMLElement | null => scroller.value
  const estimateSize = (): number => height
  const virtualizer = useVirtualizer(
    computed(() => ({
      count: items().length,
      getScrollElement,
      estimateSize,
      overscan: 2,
      initialRect: { width: 0, height: expected },
    })),
  )
  return {
    drawn: computed(() =>
      virtualizer.value
        .getVirtualItems()
        .filter(({ index }) => index < items().length)
        .map(({ index, start }) => ({ item: items()[index] as Item, index, top: start })),
    ),
    scrollTo: (index) => virtualizer.value.scrollToIndex(index, { align: 'center' }),
  }
}
