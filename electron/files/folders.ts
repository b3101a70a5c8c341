import { homedir } from 'node:os'
import { join, resolve } from 'node:path'

function systemFolder(): string {
  if (process.platform === 'win32') return process.env.APPDATA || join(homedir(), 'AppData', 'Roaming')
  if (process.platform === 'darwin') return join(homedir(), 'Library', 'Application Support')
  return process.env.XDG_CONFIG_HOME || join(homedir(), '.config')
}

/** Pinned, so that `npm start`, the local server and the installed app all find the same data. */
export function dataFolder(): string {
  return resolve(process.env.CREWBOOK_DATA || join(systemFolder(), 'Crewbook'))
}
