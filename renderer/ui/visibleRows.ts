import { useVirtualizer } from '@tanstack/vue-virtual'
import { computed, type ComputedRef, type Ref } from 'vue'
import { useIsOnScreen } from './firstFrame'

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
  const isOnScreen = useIsOnScreen()
  const virtualizer = useVirtualizer(
    computed(() => ({
      count: items().length,
      getScrollElement,
      estimateSize,
      // Rows out of sight wait until the first frame is drawn.
      overscan: isOnScreen.value ? 2 : 0,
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
