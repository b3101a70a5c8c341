import { shallowRef, type ShallowRef, watch } from 'vue'
import { hasUnseenWork } from '@shared/campaign/origin'
import type { Origin } from '@shared/campaign/originSchema'
import { type Backup, type BackupList, byCopy } from '@shared/ipc/backups'
import { groupBy } from '@shared/core/lists'
import { host } from '@renderer/host'
import { useBackups } from '@renderer/stores/backups'
import { reportError } from '@renderer/ui/toasts'
import { changeTime } from '../text'

const NONE: BackupList = { folder: '', backups: [] }

/** The backups on disk, kept current. Null until they first load. */
export function useBackupList(): ShallowRef<BackupList | null> {
  const list = shallowRef<BackupList | null>(null)
  const backups = useBackups()
  watch(
    () => backups.attempts,
    async () => (list.value = (await host.backups?.list().catch(reportError)) ?? NONE),
    { immediate: true },
  )
  return list
}

/** Of the last backups of a campaign's copies, the newest to which no other has anything to add. */
function fullest(lasts: Backup[]): Backup[] {
  const seen = ({ contents }: Backup): Origin['seen'] | undefined => contents?.origin?.seen
  const holdsAll = (backup: Backup): boolean =>
    !lasts.some((other) => hasUnseenWork(seen(other), seen(backup)))
  const byChange = lasts.filter(seen).sort((a, b) => changeTime(b) - changeTime(a))
  return [...byChange.filter(holdsAll), ...byChange, ...lasts].slice(0, 1)
}

/** The backup to recover each campaign from, unless the GM deleted the campaign on purpose. */
export function lastBackups(backups: Backup[]): Backup[] {
  const lasts = byCopy(backups).flatMap((ofCopy) => ofCopy.slice(0, 1))
  return [...groupBy(lasts, ({ series }) => series).values()]
    .filter(([newest]) => newest?.reason !== 'delete')
    .flatMap(fullest)
}
