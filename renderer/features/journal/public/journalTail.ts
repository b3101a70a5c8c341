import { computed, type ComputedRef, shallowRef, watch } from 'vue'
import { LIMITS } from '@shared/core/limits'
import { inPageOrder } from '@shared/journal/pages'
import type { JournalEvent } from '@shared/journal/schema'
import { useArchive } from '@renderer/stores/archive'
import { useCampaign } from '@renderer/stores/campaign'

const PAGES = 3

export interface TailLine {
  /** Grows from line to line. */
  place: number
  event: JournalEvent
}

/** The journal's latest lines, oldest first. Read from the journal so that they follow Undo. Null until loaded. */
export function useJournalTail(): ComputedRef<TailLine[] | null> {
  const campaign = useCampaign()
  const pages = useArchive('journal', () => {
    // The next page is asked for before it exists, so that its first lines arrive with their change.
    const next = campaign.state.campaign.journalPages + 1
    return Array.from({ length: PAGES + 1 }, (_, back) => String(next - back))
  })
  return computed(
    () =>
      pages.value &&
      inPageOrder(pages.value.values()).flatMap(({ id, lines }) =>
        lines.map(({ event }, index) => ({ place: Number(id) * LIMITS.listItems + index, event })),
      ),
  )
}

/** What the journal has said since this was called, or since `clear`. */
export function useNews(): {
  news: ComputedRef<TailLine[]>
  clear: () => void
  isLoaded: ComputedRef<boolean>
} {
  const tail = useJournalTail()
  const end = computed(() => tail.value && (tail.value.at(-1)?.place ?? 0))
  const seen = shallowRef(Infinity)
  watch(end, (place) => (seen.value = Math.min(seen.value, place ?? Infinity)), { flush: 'sync' })
  return {
    news: computed(() => tail.value?.filter(({ place }) => place > seen.value) ?? []),
    clear: () => void (seen.value = end.value ?? Infinity),
    isLoaded: computed(() => tail.value !== null),
  }
}
