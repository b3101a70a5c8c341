import { defineStore } from 'pinia'
import { computed, shallowRef, watch } from 'vue'
import type { Id } from '@shared/core/fields'
import { refuse } from '@shared/core/refusal'
import { type Pages, pagesOf } from '@shared/notes/pages'
import type { PageIndex } from '@shared/notes/schema'
import { targetsIn } from '@shared/notes/targets'
import { loadByPrefix } from '../storage/records'
import { reportError } from '../ui/toasts'
import { useCampaign } from './campaign'

/** The list of pages, without their texts. It loads when first asked for, and then follows every change. */
export const usePages = defineStore('pages', () => {
  const campaign = useCampaign()
  const index = shallowRef<ReadonlyMap<Id, PageIndex> | null>(null)
  let loading: Promise<void> = Promise.resolve()

  async function load(): Promise<void> {
    const parts =
      campaign.header && ((await loadByPrefix(campaign.header.id, 'pageIndex', '')) as PageIndex[])
    index.value = parts && new Map(parts.map((part) => [part.id, part]))
  }

  watch(
    () => campaign.header?.id,
    () => {
      index.value = null
      // In turn with changes, so that none can slip between this read and the listener below.
      loading = campaign.enqueue(load).catch(reportError)
    },
    { immediate: true, flush: 'sync' },
  )

  campaign.onChanges((changes) => {
    const mine = changes.filter(({ collection }) => collection === 'pageIndex')
    if (!index.value || mine.length === 0) return
    const next = new Map(index.value)
    for (const { id, after } of mine) {
      if (after) next.set(id, after as PageIndex)
      else next.delete(id)
    }
    index.value = next
  })

  const isLoaded = computed(() => index.value !== null)
  /** Empty until loaded. */
  const pages = computed(() => pagesOf(index.value?.values() ?? []))
  const targets = computed(() => targetsIn(campaign.state, pages.value))
  const loaded = (): Promise<Pages> => loading.then(() => pages.value)
  /** Text for the players is checked against every page's title, so an empty list must not stand in. */
  const wholeIndex = (): ReadonlyMap<Id, PageIndex> =>
    index.value ?? refuse('The list of pages could not be read. Start Crewbook again.')
  const loadedIndex = (): Promise<ReadonlyMap<Id, PageIndex>> => loading.then(wholeIndex)

  return { index, isLoaded, pages, targets, loaded, wholeIndex, loadedIndex }
})
