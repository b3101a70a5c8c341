import { useVirtualizer } from '@tanstack/vue-virtual'
import { computed, type ComputedRef, type Ref } from 'vue'

const SCROLLBAR = 16

interface AxisOptions {
  horizontal: boolean
  /** Of one row or column, and of the sticky header before them, in pixels. */
  size: number
  header: number
  count: () => number
  active: () => number
}

export interface Axis {
  drawn: ComputedRef<number[]>
  offset(index: number): string
  reveal(): void
}

/** The visible rows or columns of the grid, and always the active one, so that scrolling keeps its focus. */
export function useAxis(
  scroller: Readonly<Ref<HTMLElement | null>>,
  { horizontal, size, header, count, active }: AxisOptions,
): Axis {
  const virtualizer = useVirtualizer(
    computed(() => ({
      horizontal,
      count: count(),
      getScrollElement: () => scroller.value,
      estimateSize: () => size,
      paddingStart: header,
      scrollPaddingStart: header,
      overscan: 1,
      initialRect: { width: 800, height: 500 },
    })),
  )
  return {
    drawn: computed((before) => {
      const indexes = [
        ...new Set([...virtualizer.value.getVirtualItems().map(({ index }) => index), active()]),
      ]
        .filter((index) => index >= 0 && index < count())
        .sort((a, b) => a - b)
      // The same list keeps its identity, so that moving within the view redraws two rows and not all.
      return before?.join() === indexes.join() ? before : indexes
    }),
    offset: (index) => `${header + index * size}px`,
    reveal() {
      const { scrollOffset, scrollRect } = virtualizer.value
      const start = active() * size - (scrollOffset ?? 0)
      const room = (scrollRect?.[horizontal ? 'width' : 'height'] ?? 0) - header - SCROLLBAR
      // Scrolling costs a layout and a frame, even when nothing moves.
      if (active() >= 0 && (start < 0 || start + size > room)) virtualizer.value.scrollToIndex(active())
    },
  }
}
