import { defineStore } from 'pinia'
import { shallowReactive, shallowRef, watch } from 'vue'
import { useCampaign } from '@renderer/stores/campaign'

/** How the list of pages was left. The screen is built again for each page that is opened. */
export const usePageList = defineStore('pageList', () => {
  const query = shallowRef('')
  const scrollTop = shallowRef(0)
  const openFolders = shallowReactive(new Set<string>())
  const lastPageId = shallowRef<string>()
  watch(
    () => useCampaign().header?.id,
    () => (query.value = ''),
  )
  return { query, scrollTop, openFolders, lastPageId }
})
