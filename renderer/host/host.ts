import type { MenuAction } from '@shared/menu'

export interface OpenedFile {
  name: string
  bytes: Uint8Array
}

export type FileKind = 'campaign' | 'crew' | 'csv'
export type Paper = 'A4' | 'Letter'

/** All that the page may ask of the outside. Desktop and browser differ here and nowhere else. */
export interface Host {
  /** Asks for files to import. Empty when the GM cancels. */
  openFiles(): Promise<OpenedFile[]>
  /** Files that arrive unasked: dropped on the window, or opened from the system. */
  onFiles(handler: (files: OpenedFile[]) => void): void
  /** `name` is the GM's text, without an extension. False when the GM cancels. */
  saveFile(kind: FileKind, name: string, text: string): Promise<boolean>
  /** Prints the page as its print styles lay it out. False when the GM cancels. */
  savePdf(name: string, paper: Paper): Promise<boolean>
  copyText(text: string): Promise<void>
  /** Native menu items and their shortcuts. A browser has the shortcuts alone. */
  onMenu(handler: (action: MenuAction) => void): void
  /** The window stays open until `flush` is done. */
  onClosing(flush: () => Promise<void>): void
}
