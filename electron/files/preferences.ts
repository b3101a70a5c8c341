import { mkdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import writeFileAtomic from 'write-file-atomic'
import { z } from 'zod'
import { dataFolder } from './folders'

const schema = z
  .object({
    // Odd bounds from the system must not take the backup folder with them.
    bounds: z
      .object({ x: z.int(), y: z.int(), width: z.int().positive(), height: z.int().positive() })
      .optional()
      .catch(undefined),
    maximized: z.boolean(),
    playerWindow: z.object({ displayId: z.number(), fullScreen: z.boolean() }).optional().catch(undefined),
    dialogFolder: z.string(),
    backupFolder: z.string(),
  })
  .partial()

/** What belongs to this computer and not to a campaign. */
export type Preferences = z.infer<typeof schema>

const file = (): string => join(dataFolder(), 'crewbook-preferences.json')

export function readPreferences(): Preferences {
  try {
    return schema.parse(JSON.parse(readFileSync(file(), 'utf8')))
  } catch {
    // Missing on a first run, and never a reason not to start.
    return {}
  }
}

export function savePreferences(changes: Preferences): void {
  mkdirSync(dataFolder(), { recursive: true })
  writeFileAtomic.sync(file(), JSON.stringify({ ...readPreferences(), ...changes }, null, 2))
}

/** For conveniences, whose loss on a full disk must not stop an export or a quit. */
export function rememberIfPossible(changes: Preferences): void {
  try {
    savePreferences(changes)
  } catch (error) {
    console.warn('Crewbook could not save its preferences.', error)
  }
}
