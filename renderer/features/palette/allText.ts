import { defineStore } from 'pinia'
import { shallowRef, watch } from 'vue'
import { isLive } from '@shared/campaign/collections'
import { SEARCHED } from '@shared/search/passages'
import { type TextHit, TextIndex } from '@shared/search/textIndex'
import { loadBatch } from '@renderer/storage/records'
import { useCampaign } from '@renderer/stores/campaign'
import { usePages } from '@renderer/stores/pages'

const SLICE_MS = 5

/** A timer would be held back by several milliseconds each time. */
const yieldToInput = (): Promise<unknown> =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel()
    port1.onmessage = () => resolve(port1.close())
    port2.postMessage(null)
  })

/** All the campaign's text. It is read when the palette first opens, a slice at a time, and then follows changes. */
export const useAllText = defineStore('allText', () => {
  const campaign = useCampaign()
  const pages = usePages()
  let index: TextIndex | null = null
  let work: Promise<void> = Promise.resolve()
  const isReady = shallowRef(false)

  watch(
    () => campaign.header?.id,
    () => (index = null),
    { flush: 'sync' },
  )
  campaign.onChanges((changes) => index?.follow(changes))

  async function catchUp(own: TextIndex): Promise<void> {
    while (own === index) {
      const until = performance.now() + SLICE_MS
      if (own.catchUp(() => performance.now() > until)) return
      await yieldToInput()
    }
  }

  async function fill(own: TextIndex): Promise<void> {
    await pages.loaded()
    for (const collection of SEARCHED) {
      if (collection === 'campaign') {
        own.add(collection, campaign.state.campaign)
        continue
      }
      if (isLive(collection)) {
        for (const record of campaign.state[collection].values()) own.add(collection, record)
        continue
      }
      for (let start: string | undefined = ''; start !== undefined && own === index; await catchUp(own)) {
        const from: string = start
        // In turn with changes, so that a batch never brings back what a change has replaced.
        start = await campaign.enqueue(async () => {
          const { records, next } = await loadBatch(campaign.state.campaign.id, collection, from)
          for (const record of records) own.add(collection, record)
          return next
        })
      }
    }
  }

  async function refresh(): Promise<void> {
    isReady.value = false
    if (!index) work = fill((index = new TextIndex((id) => pages.targets.byId(id))))
    const own = index
    try {
      await work
    } catch (error) {
      index = null
      throw error
    }
    await catchUp(own)
    isReady.value = own === index
  }

  /** Until it is ready, this finds what has been read so far. */
  const search = (query: string): Iterable<TextHit> => index?.search(query) ?? []

  return { isReady, refresh, search }
})
