import { transfer } from 'comlink'
import { assemble } from '@shared/campaign/state'
import type { Id } from '@shared/core/fields'
import { readVault } from '@shared/formats/vault/read'
import { writeVault, type Written } from '@shared/formats/vault/write'
import { zipFolder } from '@shared/formats/vault/zip'
import type { FolderFile } from '@shared/ipc/folders'
import { loadByPrefix, loadState } from '@renderer/storage/records'

const ARCHIVES = ['pageIndex', 'pageTexts', 'pictures'] as const

async function writeFolder(id: Id): Promise<FolderFile[]> {
  const { state } = await loadState(id)
  const records = await Promise.all(ARCHIVES.map((name) => loadByPrefix(id, name, '')))
  const archives = assemble(state.campaign, ARCHIVES, (name) => records[ARCHIVES.indexOf(name)] ?? [])
  return writeVault({ ...state, ...archives } satisfies Written)
}

export const JOBS = {
  readVault,
  writeFolder,
  async writeZip(id: Id, name: string): Promise<Uint8Array<ArrayBuffer>> {
    const bytes = zipFolder(name, await writeFolder(id)) as Uint8Array<ArrayBuffer>
    return transfer(bytes, [bytes.buffer])
  },
}
