import { z } from 'zod'
import { LIMITS } from '../core/limits'
import { BACKUP_REASONS, type BackupList } from './backups'
import { type OpenedFile, PAPERS, SAVED_KINDS } from './files'
import type { Opened, OpenedFolder } from './folders'
import type { MenuAction } from './menu'
import { webLink } from './webLink'
import type { Displays, PlayerWindowEvent } from './players'

const name = z.string().max(LIMITS.textLength)
const text = z.string().max(LIMITS.campaignFileBytes)
const bytes = z.instanceof(Uint8Array).refine(({ length }) => length <= LIMITS.campaignFileBytes)
const nothing = z.undefined()
/** Stays inside the new folder that it is written to, on every system. */
const innerPath = name.refine((path) => path.split('/').every((part) => /^[^.\s\\:][^\\:]*$/.test(part)))

/** All that the page may ask of the main process. No request says where on the disk to read or write. */
export const REQUESTS = {
  openFiles: z.literal('picture').optional(),
  takeWaitingFiles: nothing,
  saveFile: z.strictObject({ kind: z.enum(SAVED_KINDS), name, text: z.union([text, bytes]) }),
  openFolder: nothing,
  saveFolder: z.strictObject({
    name,
    files: z.array(
      z.strictObject({
        path: innerPath,
        bytes: z.custom<Uint8Array>((value) => bytes.safeParse(value).success),
      }),
    ),
  }),
  preparePdf: text,
  savePdf: z.strictObject({ name, paper: z.enum(PAPERS), html: text }),
  cancelPdf: nothing,
  copyText: text,
  openWebLink: name.transform(webLink).pipe(z.string()),
  region: nothing,
  listBackups: nothing,
  readBackup: name,
  writeBackup: z.strictObject({ reason: z.enum(BACKUP_REASONS), bytes }),
  chooseBackupFolder: nothing,
  showBackupFolder: nothing,
  openPlayerWindow: nothing,
  closePlayerWindow: nothing,
  tellPlayers: text,
  playerDisplays: nothing,
  placePlayerWindow: z.strictObject({ displayId: z.number(), fullScreen: z.boolean() }),
  willFlush: nothing,
  flushed: z.strictObject({ problem: text.nullable() }),
}

export type Channel = keyof typeof REQUESTS
export type Payload<C extends Channel> = z.infer<(typeof REQUESTS)[C]>

interface Results {
  openFiles: OpenedFile[]
  takeWaitingFiles: Opened[]
  openFolder: OpenedFolder | null
  /** The new folder's name. */
  saveFolder: string | null
  saveFile: boolean
  savePdf: boolean
  /** Two letters, or none if the system does not say. */
  region: string
  listBackups: BackupList
  readBackup: Uint8Array
  chooseBackupFolder: boolean
  playerDisplays: Displays
}
export type Result<C extends Channel> = C extends keyof Results ? Results[C] : unknown

/** Electron rewords a thrown error, so a failure travels as a value. */
export type Reply<T> = { value: T } | { problem: string }

/** All that the main process may tell the page. */
export type Notice =
  | { type: 'menu'; action: MenuAction }
  | { type: 'filesWaiting' }
  | { type: 'closing' }
  | { type: 'playerWindow'; event: PlayerWindowEvent }

/** What the preload script puts on `window.crewbook`. */
export interface Bridge {
  request<C extends Channel>(channel: C, payload: Payload<C>): Promise<Reply<Result<C>>>
  onNotice(handler: (notice: Notice) => void): void
}
