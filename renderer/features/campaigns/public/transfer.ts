import type { Id } from '@shared/core/fields'
import { seenInFormat1 } from '@shared/campaign/origin'
import type { WholeCampaign } from '@shared/campaign/state'
import { messageOf, refuse } from '@shared/core/refusal'
import { copyName } from '@shared/core/text/copyName'
import { host, type OpenedFile } from '@renderer/host'
import { router } from '@renderer/screens'
import { campaignFile, markCampaign, markSeen, storeCampaign } from '@renderer/storage/campaigns'
import type { Header } from '@renderer/storage/database'
import { inWorker } from '@renderer/storage/inWorker'
import type { Found, Identity } from '@renderer/storage/jobs'
import { loadCampaign } from '@renderer/storage/records'
import { useBackups } from '@renderer/stores/backups'
import { useCampaign } from '@renderer/stores/campaign'
import { chance } from '@renderer/stores/chance'
import { useLibrary } from '@renderer/stores/library'
import { openDialog } from '@renderer/ui/overlays'
import { toast } from '@renderer/ui/toasts'
import { backUpFirst } from '../../backups/public/precaution'
import { withProgress } from '../../backups/public/progress'
import ReplaceDialog from '../../backups/public/ReplaceDialog.vue'

const copyOf = ({ name }: Identity): Identity => ({
  id: chance.newId(),
  name: copyName(name),
})

async function add(id: Id, store: () => Promise<void>): Promise<void> {
  await router.push('/overview')
  await withProgress('Storing the campaign…', () => useLibrary().add(id, store))
}

export const addCampaign = (whole: WholeCampaign): Promise<void> =>
  add(whole.campaign.id, () => storeCampaign(whole))

export async function exportCampaign({ id, name }: Identity): Promise<void> {
  const bytes = await withProgress('Exporting…', () => useCampaign().enqueue(() => campaignFile(id))).catch(
    async (error: unknown) => {
      // If storage was cleared, this leads to the offer of the last backup.
      await useLibrary().refresh()
      throw error
    },
  )
  if (!(await host.saveFile('campaign', name, bytes))) return
  toast(`Exported ${name}.`)
  // An export is the way out when storage takes no more writes, so it must not depend on this one.
  await markCampaign(id, { exportedAt: Date.now() }).then(useLibrary().refresh, console.warn)
}

/** The copy joins the list, and the campaign that is open stays open. */
export async function duplicateCampaign(id: Id): Promise<void> {
  await withProgress('Copying…', () =>
    inWorker(async (jobs) => {
      const original = await useCampaign().enqueue(() => jobs.readStored(id))
      await jobs.store(copyOf(original), { changedAt: Date.now() })
    }),
  )
  await useLibrary().refresh()
}

async function askToReplace(
  { id, name, origin }: Header,
  source: string,
  found: Found,
  changedAt: number | null,
): Promise<'replace' | 'both' | undefined> {
  // A stored campaign that is damaged must still be replaceable.
  const campaign = await loadCampaign(id).catch(() => null)
  return openDialog(ReplaceDialog, {
    source,
    mine: { name, changedAt: origin?.changedAt ?? null, campaign },
    theirs: { name: found.name, changedAt, campaign: found },
  })
}

/**
 * Nothing is stored until the whole file has been read and checked. False if the GM backs out.
 * `madeAt` dates a file that has no date of its own.
 */
export function importCampaign(
  file: OpenedFile,
  reason: 'import' | 'restore' = 'import',
  madeAt: number | null = null,
): Promise<boolean> {
  return inWorker(async (jobs) => {
    const found = await withProgress('Reading the campaign…', () => jobs.readFile(file.bytes)).catch(
      (error) =>
        refuse(`${file.name} was not ${reason === 'import' ? 'imported' : 'restored'}. ${messageOf(error)}`),
    )
    const [library, backups] = [useLibrary(), useBackups()]
    await library.refresh()
    const existing = library.headers.find((header) => header.id === found.id)
    const changedAt = found.origin?.changedAt ?? madeAt
    const seen = found.origin?.seen ?? seenInFormat1(madeAt ?? 0, found.journalLines)
    const choice = existing ? await askToReplace(existing, file.name, found, changedAt) : 'add'
    if (!choice || (choice === 'replace' && !(await backUpFirst(found.id, reason)))) return false

    if (choice === 'both') {
      const copy = copyOf(found)
      await add(copy.id, () => jobs.store(copy, { changedAt }))
      await markSeen(found.id, seen)
    } else await add(found.id, () => jobs.store(found, { changedAt, seen }))
    // Until this is done, the last backup holds what was just replaced, and a recovery would offer that.
    if (choice === 'replace') void backups.catchUp()
    if (existing) void backups.findUnseen()
    return true
  })
}
