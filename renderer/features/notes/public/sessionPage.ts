import { computed, type ComputedRef } from 'vue'
import type { Id } from '@shared/core/fields'
import { useArchive } from '@renderer/stores/archive'

const LATEST = 5

interface Listed {
  session: number
  pageId: Id
}

/**
 * The last of these recaps or prep pages that has not been deleted: null if there is none, and undefined until it
 * has loaded. It reads only their texts, and not the list of pages.
 */
export function useSessionPage(
  listed: () => readonly Listed[],
): ComputedRef<(Listed & { text: string }) | null | undefined> {
  const latest = computed(() => listed().slice(-LATEST))
  const texts = useArchive('pageTexts', () => latest.value.map(({ pageId }) => pageId))
  return computed(() => {
    if (!texts.value) return undefined
    const found = latest.value.flatMap((each) => {
      const text = texts.value?.get(each.pageId)?.text
      return text === undefined ? [] : { ...each, text }
    })
    return found.at(-1) ?? null
  })
}
