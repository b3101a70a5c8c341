import { useMediaQuery } from '@vueuse/core'
import { computed, type ComputedRef } from 'vue'
import type { Column } from './column'

/** In a narrow window, leaves out the columns that can be spared. */
export function useColumns(columns: readonly Column[], spare: readonly string[]): ComputedRef<Column[]> {
  const narrow = useMediaQuery('(width < 1100px)')
  return computed(() => columns.filter(({ key }) => !narrow.value || !spare.includes(key)))
}
