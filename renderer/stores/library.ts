import { defineStore } from 'pinia'
import { shallowRef } from 'vue'
import type { Id } from '@shared/model/fields'
import type { WholeCampaign } from '@shared/model/state'
import { messageOf } from '@shared/refusal'
import { listCampaigns, markCampaign, purgeCampaign, storeCampaign } from '../storage/campaigns'
import { type Header, openDatabase } from '../storage/database'
import { useCampaign } from './campaign'

/** Every campaign in storage, and which one is open. */
export const useLibrary = defineStore('library', () => {
  const campaign = useCampaign()
  const headers = shallowRef<Header[]>([])
  /** Why storage would not open. */
  const fault = shallowRef('')

  async function refresh(): Promise<void> {
    headers.value = await listCampaigns()
  }

  /** Opens the campaign that was open last. */
  async function start(): Promise<void> {
    try {
      await openDatabase()
      await refresh()
      const last = headers.value.find((header) => !header.deleted)
      if (last) await campaign.open(last.id)
    } catch (error) {
      fault.value = messageOf(error)
    }
  }

  async function open(id: Id): Promise<void> {
    await markCampaign(id, { openedAt: Date.now(), deleted: false })
    await campaign.open(id)
    await refresh()
  }

  /** Stores a campaign, in place of any with its id, and opens it. */
  async function add(whole: WholeCampaign): Promise<void> {
    await campaign.inTurn(() => storeCampaign(whole))
    await campaign.close()
    await campaign.open(whole.campaign.id)
    await refresh()
  }

  async function setDeleted(id: Id, deleted: boolean): Promise<void> {
    await markCampaign(id, { deleted })
    if (deleted && campaign.header?.id === id) await campaign.close()
    await refresh()
  }

  async function purge(id: Id): Promise<void> {
    await purgeCampaign(id)
    await refresh()
  }

  return { headers, fault, refresh, start, open, add, setDeleted, purge }
})
