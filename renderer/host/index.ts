import type { Bridge } from '@shared/ipc/channels'
import { browserHost } from './browser'
import { desktopHost } from './desktop'
import type { Host } from './host'

export type { Host, OpenedFile, Paper, PlayerWindow } from './host'

const { crewbook } = window as { crewbook?: Bridge }

export const host: Host = crewbook ? desktopHost(crewbook) : browserHost()
