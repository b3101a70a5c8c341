import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { strFromU8, unzipSync } from 'fflate'
import type { StorageDump } from './browserStorage'

/** All that Crewbook 1.0 stored in the evening that `make.ts` plays. The file is frozen. */
export function format1Profile() {
  const files = unzipSync(readFileSync(new URL('../fixtures/format-1-profile.zip', import.meta.url)))
  /** Oldest first. */
  const backups = Object.entries(files).filter(([path]) => path.startsWith('Backups/'))
  return {
    storage: JSON.parse(strFromU8(files['storage.json'])) as StorageDump,
    crew: files['The Magpies.crew'],
    backups,
    writeBackups(folder: string) {
      mkdirSync(folder, { recursive: true })
      for (const [path, bytes] of backups) writeFileSync(join(folder, basename(path)), bytes)
    },
  }
}
