import { defineStore } from 'pinia'
import { computed } from 'vue'
import { openBooks } from '@shared/money/upkeep/books'
import { useCampaign } from './campaign'

/** Books remember their upkeep and their forecast, so screens that share them work those out once for each change. */
export const useBooks = defineStore('books', () => {
  const campaign = useCampaign()
  return { open: computed(() => openBooks(campaign.state)) }
})
