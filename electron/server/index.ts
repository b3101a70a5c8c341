import { join } from 'node:path'
import { refuse } from '@shared/core/refusal'
import { backupFolder } from '../backups/store'
import { listen } from './listen'

export { keepBackupsIn } from '../backups/store'

/** A browser keeps its data per origin, so another port would show an empty database. */
const PORT = 47117

export async function serve(): Promise<void> {
  const port = Number(process.env.CREWBOOK_PORT || PORT)
  const { url } = await listen(join(import.meta.dirname, '../renderer'), port).catch(
    (error: NodeJS.ErrnoException) =>
      refuse(
        error.code === 'EADDRINUSE'
          ? `Port ${port} is in use. If Crewbook is already running, open http://127.0.0.1:${port}/`
          : `Crewbook could not listen on port ${port}: ${error.message}`,
      ),
  )
  console.log(`Crewbook is at ${url}
Your campaigns live in the storage of the browser that opens that address.
Backups go to ${backupFolder()}, where the desktop app finds them too.
Press Ctrl+C to stop.`)
}
