import { contextBridge, ipcRenderer } from 'electron'
import { type PlayerBridge, PLAYERS_WIRE } from '@shared/ipc/players'

const bridge: PlayerBridge = {
  onMessage: (handler) => void ipcRenderer.on(PLAYERS_WIRE, (_event, text: string) => handler(text)),
}

contextBridge.exposeInMainWorld('crewbookPlayers', bridge)
