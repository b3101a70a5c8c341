import { defineStore } from 'pinia'
import { shallowRef } from 'vue'
import { hasUnseenWork, seenInFormat1 } from '@shared/campaign/origin'
import type { Origin } from '@shared/campaign/originSchema'
import { type Backup, type BackupReason, byCopy, lastWork } from '@shared/ipc/backups'
import type { Id } from '@shared/core/fields'
import { messageOf } from '@shared/core/refusal'
import { host } from '../host'
import { listCampaigns, markCampaign, markSeen } from '../storage/campaigns'
import type { Header } from '../storage/database'
import { inWorker } from '../storage/inWorker'

/** Half of the promised minute. The other half is for the backup itself. */
const DELAY_MS = 30_000

const isBehind = (header: Header): boolean => header.backedUp !== header.revision

const isOf = ({ id, origin }: Header, { contents }: Backup): boolean =>
  contents?.campaignId === id && contents.origin?.copy === origin?.copy

const seenIn = ({ contents, time }: Backup): Origin['seen'] =>
  contents?.origin?.seen ?? seenInFormat1(time, contents?.journalLines)

/** Keeps every campaign's backups current. Where the host has nowhere to keep them, it does nothing. */
export const useBackups = defineStore('backups', () => {
  /** Why the last automatic backup failed. */
  const failure = shallowRef('')
  /** Grows with each attempt, so that a list of backups can follow. */
  const attempts = shallowRef(0)
  /** The last backups of other copies that hold changes which the copies here lack. */
  const unseen = shallowRef<Backup[]>([])
  let timer: ReturnType<typeof setTimeout> | undefined
  let running: Promise<unknown> = Promise.resolve()

  async function backUp(id: Id, reason: BackupReason): Promise<void> {
    try {
      await host.backups?.write(reason, (await inWorker((jobs) => jobs.readStored(id))).bytes)
    } catch (error) {
      // A server that has stopped fails the worker first. Asking it for the list names the true cause.
      await host.backups?.list()
      throw error
    } finally {
      attempts.value++
    }
  }

  async function backUpEach(isWanted: (header: Header) => boolean): Promise<void> {
    let problem = ''
    for (const header of await listCampaigns()) {
      if (header.deleted || !isWanted(header)) continue
      // One campaign's trouble must not leave the others without a backup.
      try {
        await backUp(header.id, 'auto')
        await markCampaign(header.id, { backedUp: header.revision })
      } catch (error) {
        problem ||= `“${header.name}”: ${messageOf(error)}`
      }
    }
    if (problem) throw new Error(problem)
  }

  /** Backs up what has changed, and the campaigns that `also` picks. A failure shows, and is tried again. */
  async function catchUp(also: (header: Header) => boolean = () => false): Promise<void> {
    if (!host.backups) return
    const run = running.then(() => backUpEach((header) => isBehind(header) || also(header)))
    running = run.then(
      () => (failure.value = ''),
      (error: unknown) => {
        failure.value = messageOf(error)
        schedule()
      },
    )
    await running
  }

  /** Later changes don't put the backup off, so steady typing cannot starve it. */
  function schedule(): void {
    timer ??= setTimeout(async () => {
      timer = undefined
      // Files may have been removed behind our back. A list that fails will fail the backup too, which shows.
      const listed = await host.backups?.list().catch(() => null)
      await catchUp((header) => !listed?.backups.some((backup) => isOf(header, backup)))
    }, DELAY_MS)
  }

  async function findUnseen(): Promise<void> {
    // A list that fails will fail the next backup too, which shows.
    const listed = await host.backups?.list().catch(() => null)
    const seen = new Map((await listCampaigns()).map(({ id, origin }) => [id, origin?.seen]))
    unseen.value = byCopy(listed?.backups ?? [])
      // The backup before an upgrade is new, but the work in it is not.
      .flatMap((ofCopy) => lastWork(ofCopy.filter(({ reason }) => reason !== 'upgrade')))
      .filter((last) => last.contents && hasUnseenWork(seenIn(last), seen.get(last.contents.campaignId)))
  }

  async function decline(backup: Backup): Promise<void> {
    if (backup.contents) await markSeen(backup.contents.campaignId, seenIn(backup))
    await findUnseen()
  }

  return { failure, attempts, unseen, backUp, catchUp, schedule, findUnseen, decline }
})
