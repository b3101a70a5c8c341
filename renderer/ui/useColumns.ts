import { useMediaQuery } from '@vueuse/core'
import { computed, type ComputedRef } from 'vue'
import type { Column } from './column'

/** In a window of less than `least` pixels, leaves out the columns that can be spared. */
export function useColumns(
  columns: readonly Column[],
  spare: readonly string[],
  least: () => number = () => 1100,
): ComputedRef<Column[]> {
  const narrow = useMediaQuery(() => `(width < ${least()}px)`)
  return computed(() => columns.filter(({ key }) => !narrow.value || !spare.includes(key)))
}
