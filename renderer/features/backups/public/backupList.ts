import { shallowRef, type ShallowRef, watch } from 'vue'
import type { Backup, BackupList } from '@shared/ipc/backups'
import { groupBy } from '@shared/core/lists'
import { host } from '@renderer/host'
import { useBackups } from '@renderer/stores/backups'
import { reportError } from '@renderer/ui/toasts'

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

/** The last good backup of each campaign that the GM did not delete on purpose. */
export function lastBackups(backups: Backup[]): Backup[] {
  const good = backups.filter(({ contents }) => contents)
  return [...groupBy(good, ({ series }) => series).values()]
    .flatMap((series) => series.slice(0, 1))
    .filter(({ reason }) => reason !== 'delete')
}
