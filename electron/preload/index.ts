import { contextBridge, ipcRenderer } from 'electron'
import type { Bridge, Notice } from '@shared/ipc/channels'
import { WIRE } from '@shared/ipc/wire'

const bridge: Bridge = {
  request: (channel, payload) => ipcRenderer.invoke(WIRE.request, channel, payload),
  onNotice: (handler) => void ipcRenderer.on(WIRE.notice, (_event, notice: Notice) => handler(notice)),
}

contextBridge.exposeInMainWorld('crewbook', bridge)
