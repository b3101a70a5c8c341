import { resolve } from 'node:path'
import { fileURLToPath } from 'node:url'
import { app } from 'electron'
import { z } from 'zod'
import type { Opened } from '@shared/ipc/folders'
import { readOpened } from '../files/noteFolders'

const handover = z.object({ paths: z.array(z.string()) }).catch({ paths: [] })

/** Files that the system asked us to open. They wait here until the page is ready for them. */
const waiting: string[] = []

/** Some Linux file managers pass a URL. */
const toPath = (word: string): string => (word.startsWith('file:///') ? fileURLToPath(word) : resolve(word))

/** False in a second launch, which has handed its files to the first and must quit. */
export function claimSingleInstance(onSummoned: () => void): boolean {
  const words = process.argv.filter((word) => !word.startsWith('-'))
  // Unpackaged, the app's own folder follows the executable.
  waiting.push(...words.slice(app.isPackaged ? 1 : 2).map(toPath))

  const receive = (paths: string[]): void => {
    waiting.push(...paths)
    onSummoned()
  }
  app.on('second-instance', (_event, _argv, _folder, data) => receive(handover.parse(data).paths))
  app.on('open-file', (event, path) => {
    event.preventDefault()
    receive([path])
  })
  return app.requestSingleInstanceLock({ paths: waiting })
}

export function takeWaitingFiles(): Promise<Opened[]> {
  return Promise.all(waiting.splice(0).map(readOpened))
}
