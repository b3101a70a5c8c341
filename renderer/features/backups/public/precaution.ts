import type { BackupReason } from '@shared/ipc/backups'
import type { Id } from '@shared/core/fields'
import { messageOf } from '@shared/core/refusal'
import { useBackups } from '@renderer/stores/backups'
import { useCampaign } from '@renderer/stores/campaign'
import { ask } from '@renderer/ui/overlays'
import { withProgress } from './progress'

/** Backs up a campaign that is about to be replaced or deleted. False if that failed and the GM stops. */
export async function backUpFirst(id: Id, reason: BackupReason): Promise<boolean> {
  try {
    await withProgress('Backing up…', () => useCampaign().enqueue(() => useBackups().backUp(id, reason)))
    return true
  } catch (error) {
    const choices = [{ label: 'Go on anyway', value: true, danger: true }]
    return (await ask('The backup failed', messageOf(error), choices)) ?? false
  }
}
