import { app, clipboard, shell, type BrowserWindow } from 'electron'
import { refuse } from '@shared/core/refusal'
import { backupFolder, listBackups, readBackup, writeBackup } from '../backups/store'
import { flushBeforeClosing } from './closing'
import { chooseBackupFolder, openFiles, openFolder, saveAs, saveFolder } from './dialogs'
import type { Handlers } from './gateway'
import { pdfHandlers } from './pdf'
import { playerWindowHandlers } from './playerWindow'
import { takeWaitingFiles } from './waiting-files'

export function handlersFor(window: BrowserWindow): Handlers {
  return {
    ...flushBeforeClosing(window),
    ...playerWindowHandlers(window),
    ...pdfHandlers(window),
    takeWaitingFiles,
    openFiles: (wanted) => openFiles(window, wanted),
    saveFile: ({ kind, name, text }) =>
      saveAs(window, kind, name, () =>
        typeof text === 'string' ? text : Buffer.from(text.buffer, text.byteOffset, text.length),
      ),
    openFolder: () => openFolder(window),
    saveFolder: ({ name, files }) => saveFolder(window, name, files),
    listBackups,
    readBackup,
    writeBackup,
    chooseBackupFolder: () => chooseBackupFolder(window),
    showBackupFolder: async () => {
      if (await shell.openPath(backupFolder())) refuse(`${backupFolder()} could not be opened.`)
    },
    region: () => /^[A-Z]{2}$/.exec(app.getLocaleCountryCode())?.[0] ?? '',
    openWebLink: (address) => shell.openExternal(address),
    copyText: (text) => clipboard.writeText(text),
  }
}
