import { refuse } from '@shared/core/refusal'
import type { Backups } from './host'

async function post(path: string, body?: Blob): Promise<Response> {
  const response = await fetch(`/backups/${path}`, { method: 'POST', body }).catch(() =>
    refuse('The Crewbook server, which keeps the backups, has stopped. Start it again.'),
  )
  return response.ok ? response : refuse(await response.text())
}

/** The same backups as the desktop app's, through the local server. */
export const serverBackups: Backups = {
  list: async () => (await post('list')).json(),
  read: async (file) =>
    new Uint8Array(await (await post(`read?file=${encodeURIComponent(file)}`)).arrayBuffer()),
  write: async (reason, bytes) => void (await post(`write?reason=${reason}`, new Blob([bytes]))),
}
