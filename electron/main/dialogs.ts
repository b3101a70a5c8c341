import { existsSync } from 'node:fs'
import { homedir } from 'node:os'
import { basename, dirname, join } from 'node:path'
import { app, dialog, type BrowserWindow } from 'electron'
import { fileNameFor } from '@shared/ipc/fileName'
import { FILE_TYPES, IMPORTED_EXTENSIONS, PICTURE_EXTENSIONS, type OpenedFile } from '@shared/ipc/files'
import type { FolderFile, OpenedFolder } from '@shared/ipc/folders'
import { backupFolder, keepBackupsIn } from '../backups/store'
import { readOpenedFile, writeWhole } from '../files/disk'
import { readFolder, writeFolder } from '../files/noteFolders'
import { readPreferences, rememberIfPossible } from '../files/preferences'

let questions = 0

/** Whether a native dialog is open. */
export const isAsking = (): boolean => questions > 0

function asked<Answer>(question: Promise<Answer>): Promise<Answer> {
  questions++
  return question.finally(() => questions--)
}

/** Electron's dialogs forget their folder. */
function lastFolder(): string {
  try {
    return readPreferences().dialogFolder ?? app.getPath('documents')
  } catch {
    // Windows has no Documents folder to give while it is on a drive that is away.
    return homedir()
  }
}

export async function openFiles(window: BrowserWindow, wanted?: 'picture'): Promise<OpenedFile[]> {
  const { filePaths } = await asked(
    dialog.showOpenDialog(window, {
      defaultPath: lastFolder(),
      properties: wanted ? ['openFile'] : ['openFile', 'multiSelections'],
      filters: [
        wanted
          ? { name: 'Pictures', extensions: PICTURE_EXTENSIONS }
          : { name: 'Campaigns, characters, spreadsheets and notes', extensions: IMPORTED_EXTENSIONS },
        { name: 'All files', extensions: ['*'] },
      ],
    }),
  )
  if (filePaths[0]) rememberIfPossible({ dialogFolder: dirname(filePaths[0]) })
  return Promise.all(filePaths.map(readOpenedFile))
}

async function askFolder(
  window: BrowserWindow,
  title: string,
  defaultPath: string,
): Promise<string | undefined> {
  const { filePaths } = await asked(
    dialog.showOpenDialog(window, { title, defaultPath, properties: ['openDirectory', 'createDirectory'] }),
  )
  return filePaths[0]
}

export async function openFolder(window: BrowserWindow): Promise<OpenedFolder | null> {
  const path = await askFolder(window, 'Import the notes in', lastFolder())
  if (!path) return null
  rememberIfPossible({ dialogFolder: dirname(path) })
  return readFolder(path)
}

export async function saveFolder(
  window: BrowserWindow,
  name: string,
  files: readonly FolderFile[],
): Promise<string | null> {
  const parent = await askFolder(window, 'Make the new folder in', lastFolder())
  if (!parent) return null
  rememberIfPossible({ dialogFolder: parent })
  return writeFolder(parent, name, files)
}

/** Asks where, and only then makes the `contents`. False when the GM cancels. */
export async function saveAs(
  window: BrowserWindow,
  kind: keyof typeof FILE_TYPES,
  name: string,
  contents: () => string | Buffer | Promise<Buffer>,
): Promise<boolean> {
  const { label, extension } = FILE_TYPES[kind]
  const { canceled, filePath } = await asked(
    dialog.showSaveDialog(window, {
      defaultPath: join(lastFolder(), fileNameFor(kind, name)),
      properties: ['createDirectory', 'showOverwriteConfirmation'],
      filters: [{ name: label, extensions: [extension] }],
    }),
  )
  if (canceled) return false
  // On Linux the dialog adds no extension, and a file without one would be missing from the Open dialog.
  const path = filePath.toLowerCase().endsWith(`.${extension}`) ? filePath : `${filePath}.${extension}`
  if (path !== filePath && existsSync(path) && !(await mayReplace(window, path))) return false
  await writeWhole(path, await contents())
  rememberIfPossible({ dialogFolder: dirname(path) })
  return true
}

const mayReplace = (window: BrowserWindow, path: string): Promise<boolean> =>
  warn(window, {
    message: `${basename(path)} already exists.`,
    detail: 'Replacing it overwrites what it holds.',
    safe: 'Cancel',
    other: 'Replace',
  })

export async function chooseBackupFolder(window: BrowserWindow): Promise<boolean> {
  const path = await askFolder(window, 'Keep backups in', backupFolder())
  if (path) await keepBackupsIn(path)
  return Boolean(path)
}

/** A warning with two buttons, of which the first is the safe one. True when the GM picks the `other`. */
export async function warn(
  window: BrowserWindow,
  { message, detail, safe, other }: Record<'message' | 'detail' | 'safe' | 'other', string>,
): Promise<boolean> {
  const options = { message, detail, buttons: [safe, other], defaultId: 0, cancelId: 0, noLink: true }
  return (await asked(dialog.showMessageBox(window, { type: 'warning', ...options }))).response === 1
}
