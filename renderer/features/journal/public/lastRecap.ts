import { computed, type ComputedRef } from 'vue'
import type { Id } from '@shared/core/fields'
import { useArchive } from '@renderer/stores/archive'
import { useCampaign } from '@renderer/stores/campaign'

const LATEST = 5

/** The latest recap whose page is still there. It reads only recaps' texts: neither the journal nor the list of pages. */
export function useLastRecap(): ComputedRef<{ session: number; pageId: Id; text: string } | undefined> {
  const campaign = useCampaign()
  const recaps = computed(() => campaign.state.campaign.recaps?.slice(-LATEST) ?? [])
  const texts = useArchive('pageTexts', () => recaps.value.map(({ pageId }) => pageId))
  return computed(() =>
    recaps.value
      .flatMap((recap) => {
        const text = texts.value?.get(recap.pageId)?.text
        return text === undefined ? [] : { ...recap, text }
      })
      .at(-1),
  )
}
