import type { BackupList, BackupReason } from '@shared/ipc/backups'
import type { FileKind, OpenedFile, Paper } from '@shared/ipc/files'
import type { FolderFile, Opened, OpenedFolder } from '@shared/ipc/folders'
import type { MenuAction } from '@shared/ipc/menu'
import type { Displays, Placement, PlayerWindowEvent } from '@shared/ipc/players'

export type { FileKind, OpenedFile, Paper }

/** Campaign files outside the browser's storage. */
export interface Backups {
  list(): Promise<BackupList>
  read(file: string): Promise<Uint8Array>
  write(reason: BackupReason, bytes: Uint8Array<ArrayBuffer>): Promise<void>
  /** Desktop only: a page must never name a path. `choose` is false when the GM cancels. */
  folder?: { choose(): Promise<boolean>; show(): Promise<unknown> }
}

export interface PdfJob {
  name: string
  paper: Paper
  /** Markup, which the app's print styles lay out. */
  pages: string
  signal: AbortSignal
}

/** A second window, or in a browser a second tab. */
export interface PlayerWindow {
  open(): Promise<unknown>
  close(): Promise<unknown>
  /** Sends a `PlayerMessage`, as JSON. */
  tell(text: string): Promise<unknown>
  /** Desktop only. */
  displays?: { list(): Promise<Displays>; place(placement: Placement): Promise<unknown> }
}

/** All that the page may ask of the outside. Desktop and browser differ here and nowhere else. */
export interface Host {
  /** Null on a plain static server, which has nowhere to keep them. */
  backups: Backups | null
  /** A language tag whose region is the system's, which decides the usual paper. */
  locale(): string
  /** Asks for files to import, or for one picture. Empty when the GM cancels. */
  openFiles(wanted?: 'picture'): Promise<OpenedFile[]>
  /** Asks for a folder of notes. Null when the GM cancels. */
  openFolder(): Promise<OpenedFolder | null>
  /** Desktop only. Asks where to make a new folder, and gives its name. Null when the GM cancels. */
  saveFolder?(name: string, files: FolderFile[]): Promise<string | null>
  /** Files and folders that arrive unasked: dropped on the window, or opened from the system. Reading them may fail. */
  onFiles(handler: (reading: Promise<Opened[]>) => void): void
  /** `name` is the GM's text, without an extension. False when the GM cancels. */
  saveFile(kind: FileKind, name: string, text: string | Uint8Array<ArrayBuffer>): Promise<boolean>
  /** Says that a PDF may soon be wanted, in the fonts of these `pages`. */
  preparePdf(pages: string): void
  /** False when the GM cancels. */
  savePdf(job: PdfJob): Promise<boolean>
  copyText(text: string): Promise<void>
  /** In the system's browser. Only for an address that `webLink` has accepted. */
  openWebLink(address: string): Promise<void>
  /** Call it once. It opens nothing yet. */
  playerWindow(handler: (event: PlayerWindowEvent) => void): Promise<PlayerWindow>
  /** Native menu items and their shortcuts. A browser has the shortcuts alone. */
  onMenu(handler: (action: MenuAction) => void): void
  /** The window stays open until every `flush` is done, in order. If one throws, the GM may stay. */
  onClosing(flush: () => Promise<void>): void
}
