import { computed, type ComputedRef } from 'vue'
import type { Id } from '@shared/core/fields'
import { backlinksOf } from '@shared/notes/backlinks'
import type { Target } from '@shared/notes/targets'
import { useArchive } from '@renderer/stores/archive'
import { useCampaign } from '@renderer/stores/campaign'
import { usePages } from '@renderer/stores/pages'

/** The pages and records that link or refer to something, and how many journal notes do. */
export function useBacklinks(id: () => Id): {
  sources: ComputedRef<Target[]>
  noteCount: ComputedRef<number>
} {
  const campaign = useCampaign()
  const journal = useArchive('journalLinks', () => [id()])
  return {
    sources: computed(() => backlinksOf(campaign.state, usePages().pages, id())),
    noteCount: computed(() => journal.value?.get(id())?.count ?? 0),
  }
}
