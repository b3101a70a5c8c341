import { defineStore } from 'pinia'
import { shallowRef, watch } from 'vue'
import { FORMAT_VERSION } from '@shared/campaign/formats'
import { seenInFormat1 } from '@shared/campaign/origin'
import type { Command } from '@shared/core/command'
import type { Id } from '@shared/core/fields'
import { messageOf, Refusal, refuse } from '@shared/core/refusal'
import { host } from '../host'
import { listCampaigns, markCampaign, purgeCampaign } from '../storage/campaigns'
import { eraseDatabase, type Header, openDatabase } from '../storage/database'
import { inWorker } from '../storage/inWorker'
import { claimStorage } from '../storage/lock'
import { loadState } from '../storage/records'
import { closeOverlays } from '../ui/overlays'
import { loadEngine, useCampaign } from './campaign'

export interface Fault {
  /** Storage is `withheld` when it is sound but not ours to use, and `broken` when it will not open. */
  kind: 'withheld' | 'broken' | 'campaign'
  message: string
}

const OTHER_TAB = 'Crewbook is open in another tab. Use that one, or close it and this one will take over.'

/** The time of this copy's last backup in format 1. Only its size tells it from those of other copies. */
async function lastBackedUp(id: Id, size: number): Promise<number | undefined> {
  const listed = (await host.backups?.list())?.backups ?? []
  const old = listed.filter(({ contents }) => contents?.campaignId === id && !contents.origin)
  return old.find((backup) => backup.size === size && backup.reason !== 'upgrade')?.time
}

/** A campaign stored in another format takes the same path as a file, after a backup, and in one transaction. A newer one is refused. */
async function ensureUpgraded({ id, format }: Header): Promise<void> {
  if (format === FORMAT_VERSION) return
  await inWorker(async (jobs) => {
    const { bytes, name, journalLines } = await jobs.readStored(id)
    await host.backups?.write('upgrade', bytes)
    await jobs.addPendingUpkeep(localStorage.getItem('draft upkeep') ?? '{}')
    const changedAt = await lastBackedUp(id, bytes.length)
    // A copy whose last changes have no backup was in use until it closed, so it is taken for the newest.
    await jobs.store(
      { id, name },
      { changedAt, seen: seenInFormat1(changedAt ?? Date.now(), journalLines), isOwn: true },
    )
  })
}

/** Every campaign in storage, and which one is open. */
export const useLibrary = defineStore('library', () => {
  const campaign = useCampaign()
  const headers = shallowRef<Header[]>([])
  /** What kept the last campaign from opening at launch. */
  const fault = shallowRef<Fault | null>(null)

  /** The name of the campaign that was open when storage was cleared under it. */
  const clearedName = shallowRef('')

  /** False while another tab, a newer Crewbook's data or damage stands in the way. */
  const isUsable = (): boolean => !fault.value || fault.value.kind === 'campaign'

  async function refresh(): Promise<void> {
    if (!isUsable()) return
    const open = campaign.header
    headers.value = await listCampaigns()
    if (!open || headers.value.some(({ id }) => id === open.id)) return
    // The screen holds only part of a campaign, so there is nothing whole left to save or export.
    clearedName.value = open.name
    closeOverlays()
    await campaign.close()
  }

  watch(
    () => campaign.failure,
    (failure) => failure && refresh().catch(console.warn),
  )

  async function show(id: Id): Promise<void> {
    await campaign.open(id)
    fault.value = null
    clearedName.value = ''
  }

  async function openStorage(): Promise<void> {
    fault.value = null
    try {
      await openDatabase()
      await refresh()
    } catch (error) {
      fault.value = { kind: error instanceof Refusal ? 'withheld' : 'broken', message: messageOf(error) }
    }
  }

  async function openLast(): Promise<void> {
    const last = headers.value.find((header) => !header.deleted)
    if (!last) return
    await ensureUpgraded(last)
      .then(() => show(last.id))
      .catch(async (error: unknown) => {
        // The player view hides every button, and with no campaign open there is no way to leave it.
        await campaign.setPlayerView(false)
        fault.value = { kind: 'campaign', message: `“${last.name}” could not be opened. ${messageOf(error)}` }
      })
  }

  const resume = (): Promise<void> => openStorage().then(openLast)

  /** Opens the campaign that was open last. */
  async function start(): Promise<void> {
    // Where locks are forbidden so is storage, and opening it says so.
    const [isOurs] = await Promise.all([claimStorage({ wait: false }).catch(() => true), openStorage()])
    if (isOurs) return openLast()
    headers.value = []
    fault.value = { kind: 'withheld', message: OTHER_TAB }
    void claimStorage({ wait: true }).then(resume)
  }

  /** Empties storage that will not open. */
  async function erase(): Promise<void> {
    await eraseDatabase()
    await resume()
  }

  async function open(id: Id): Promise<void> {
    await refresh()
    await ensureUpgraded(
      headers.value.find((header) => header.id === id) ?? refuse('That campaign is no longer here.'),
    )
    // Marked before it is shown, so that a restart returns to it. Later than any other, even after the clock was set back.
    await markCampaign(id, {
      openedAt: Math.max(Date.now(), ...headers.value.map((each) => each.openedAt + 1)),
    })
    await show(id)
    await refresh()
  }

  /** Has `store` write a campaign, in place of any with its id, and opens it. */
  async function add(id: Id, store: () => Promise<void>): Promise<void> {
    if (!isUsable()) refuse(fault.value?.message ?? '')
    await campaign.enqueue(store)
    if (campaign.header?.id === id) await campaign.close()
    await open(id)
  }

  /** Runs a command on any campaign, and leaves open the one that is open. */
  async function change<Input>(stored: Header, command: Command<Input>, input: Input): Promise<void> {
    const { id } = stored
    if (campaign.header?.id === id) await campaign.dispatch(command, input)
    else
      await campaign.enqueue(async () => {
        await ensureUpgraded(stored)
        const [engine, { header, state }] = await Promise.all([loadEngine(), loadState(id)])
        const { changes, events, group } = await engine.run(header, state, command, input)
        if (changes.length > 0) await engine.saveStep(header, changes, events[0] ?? null, group)
      })
    await refresh()
  }

  async function setDeleted(id: Id, deleted: boolean): Promise<void> {
    // A recovered campaign needs a backup that is not marked as its last.
    await markCampaign(id, { deleted, backedUp: undefined })
    if (deleted && campaign.header?.id === id) await campaign.close()
    await refresh()
  }

  async function purge(id: Id): Promise<void> {
    await purgeCampaign(id)
    await refresh()
  }

  return {
    headers,
    fault,
    clearedName,
    isUsable,
    refresh,
    start,
    resume,
    erase,
    open,
    add,
    change,
    setDeleted,
    purge,
  }
})
