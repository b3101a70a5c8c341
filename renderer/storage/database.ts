import Dexie, { type Table } from 'dexie'
import type { Origin } from '@shared/campaign/originSchema'
import type { Id } from '@shared/core/fields'
import type { JournalEvent } from '@shared/journal/schema'
import { ARCHIVED } from '@shared/campaign/collections'
import { refuse } from '@shared/core/refusal'

/** What is known of a campaign without opening it. */
export interface Header {
  id: Id
  name: string
  format: number
  deleted: boolean
  openedAt: number
  /** Counts every write, so that a page that has fallen behind cannot write over a newer state. */
  revision: number
  /** Which copy this is, and whose work it has met. Format 1 has none. */
  origin?: Omit<Origin, 'revision'>
  /** What its records take in a file. */
  bytes: number
  /** The revision that the last automatic backup holds. */
  backedUp?: number
  exportedAt?: number
  /** Steps after `oldest` up to `done` can be undone, and those after it up to `newest` redone. */
  history: { oldest: number; done: number; newest: number }
}

export interface Step {
  /** The journal line that names this step. */
  event: JournalEvent | null
  group: Id | null
  /** `Change[]` as JSON. */
  changes: string
}

const VERSION = 1

/** Refused by a newer database, Dexie asks again for any version, and alters what it gets to fit. This asks only for ours. */
const atOurVersion: IDBFactory = {
  open: (name) => indexedDB.open(name, VERSION * 10),
  deleteDatabase: (name) => indexedDB.deleteDatabase(name),
  databases: () => indexedDB.databases(),
  cmp: (first, second) => indexedDB.cmp(first, second),
}

class Database extends Dexie {
  declare headers: Table<Header, Id>
  /** Records are kept as JSON text: it is quicker to read than a cloned object, and an export only joins it. */
  declare records: Table<string, string>
  declare steps: Table<Step, [Id, number]>

  constructor() {
    super('crewbook', { chromeTransactionDurability: 'strict', cache: 'disabled', indexedDB: atOurVersion })
    this.version(VERSION).stores({ headers: 'id', records: '', steps: '' })
    // Nothing here uses `liveQuery`, for which Dexie would note and broadcast every key that is written.
    this.unuse({ stack: 'dbcore', name: 'Observability' })
  }
}

export const db = new Database()

export async function openDatabase(): Promise<void> {
  await db.open().catch((error: unknown) => {
    if (!(error instanceof Dexie.VersionError)) throw error
    refuse(
      'Your campaigns were saved by a newer Crewbook. Update Crewbook to open them; nothing was changed.',
    )
  })
}

export const isStorageError = (error: unknown): boolean => error instanceof Dexie.DexieError

export const eraseDatabase = (): Promise<void> => db.delete()

/** One transaction over every table: all of `work` is on disk, or none of it. */
export function writing<Result>(work: () => Promise<Result>): Promise<Result> {
  return db.transaction('rw', db.headers, db.records, db.steps, work).catch((error: unknown) => {
    // Dexie wraps the cause in an abort or a bulk error, whose message names it.
    const isFull = /Quota|NO_SPACE/.test(String(error))
    throw isFull ? new Error('The disk is full. Free some space, then try again.') : error
  })
}

const ARCHIVES: readonly string[] = ARCHIVED

/** What an open campaign holds in memory lies together, so that launch reads it as one range. */
export const livePrefix = (campaignId: Id): string => `${campaignId}/live/`

export function recordKey(campaignId: Id, collection: string, id: Id): string {
  const prefix = ARCHIVES.includes(collection) ? `${campaignId}/` : livePrefix(campaignId)
  return `${prefix}${collection}/${collection === 'campaign' ? '' : id}`
}

export const startingWith = (prefix: string): ReturnType<typeof db.records.toCollection> =>
  db.records.where(':id').between(prefix, `${prefix}\uffff`)
