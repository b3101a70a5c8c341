import type { Bridge, Channel, Notice, Payload, Result } from '@shared/ipc/channels'
import type { MenuAction } from '@shared/ipc/menu'
import { messageOf, refuse } from '@shared/core/refusal'
import { flushAll, flushes } from './closing'
import { documentOf } from './desktop-paper'
import { listenForDrops } from './drop'
import type { Host } from './host'
import { listenForMenu } from './menu'

export function desktopHost(bridge: Bridge): Host {
  async function ask<C extends Channel>(channel: C, payload: Payload<C>): Promise<Result<C>> {
    const reply = await bridge.request(channel, payload)
    return 'problem' in reply ? refuse(reply.problem) : reply.value
  }

  function on<T extends Notice['type']>(type: T, handler: (notice: Notice & { type: T }) => unknown): void {
    bridge.onNotice((notice) => notice.type === type && handler(notice as Notice & { type: T }))
  }

  on('closing', async () => ask('flushed', { problem: await flushAll().then(() => null, messageOf) }))

  // The menu is there before the page has started, and a click on it must not be lost.
  const early: MenuAction[] = []
  let runMenu = (action: MenuAction): void => void early.push(action)
  on('menu', ({ action }) => runMenu(action))

  // `navigator.language` is that of Electron's own menus, which has en-GB for Canada.
  let locale = navigator.language
  void ask('region', undefined).then((region) => region && (locale = `und-${region}`))

  return {
    locale: () => locale,
    backups: {
      list: () => ask('listBackups', undefined),
      read: (file) => ask('readBackup', file),
      write: async (reason, bytes) => void (await ask('writeBackup', { reason, bytes })),
      folder: {
        choose: () => ask('chooseBackupFolder', undefined),
        show: () => ask('showBackupFolder', undefined),
      },
    },
    openFiles: (wanted) => ask('openFiles', wanted),
    openFolder: () => ask('openFolder', undefined),
    saveFolder: (name, files) => ask('saveFolder', { name, files }),
    onFiles(handler) {
      const take = (): void => handler(ask('takeWaitingFiles', undefined))
      listenForDrops(handler)
      on('filesWaiting', take)
      take()
    },
    saveFile: (kind, name, text) => ask('saveFile', { kind, name, text }),
    preparePdf: (pages) => void ask('preparePdf', documentOf('', pages)),
    savePdf({ name, paper, pages, signal }) {
      signal.onabort = () => ask('cancelPdf', undefined)
      return ask('savePdf', { name, paper, html: documentOf(name, pages) })
    },
    copyText: async (text) => void (await ask('copyText', text)),
    openWebLink: async (address) => void (await ask('openWebLink', address)),
    onMenu(handler) {
      runMenu = listenForMenu(handler)
      early.splice(0).forEach(runMenu)
    },
    async playerWindow(handler) {
      on('playerWindow', ({ event }) => handler(event))
      return {
        open: () => ask('openPlayerWindow', undefined),
        close: () => ask('closePlayerWindow', undefined),
        tell: (text) => ask('tellPlayers', text),
        displays: {
          list: () => ask('playerDisplays', undefined),
          place: (placement) => ask('placePlayerWindow', placement),
        },
      }
    },
    onClosing(flush) {
      if (flushes.push(flush) === 1) void ask('willFlush', undefined)
    },
  }
}
