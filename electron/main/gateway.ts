import { ipcMain, type IpcMainInvokeEvent, type WebContents } from 'electron'
import {
  REQUESTS,
  type Channel,
  type Notice,
  type Payload,
  type Reply,
  type Result,
} from '@shared/ipc/channels'
import { WIRE } from '@shared/ipc/wire'
import { messageOf, refuse } from '@shared/core/refusal'
import { isOwnUrl } from './scheme'

export type Handlers = { [C in Channel]: (payload: Payload<C>) => Result<C> | Promise<Result<C>> }

function isChannel(channel: unknown): channel is Channel {
  return typeof channel === 'string' && Object.hasOwn(REQUESTS, channel)
}

function isFrom(page: WebContents, { sender, senderFrame }: IpcMainInvokeEvent): boolean {
  return sender === page && senderFrame?.parent === null && isOwnUrl(senderFrame.url)
}

/** The one door from the page: checks who is asking, and what, before any handler runs. */
export function openGateway(page: WebContents, handlers: Handlers): void {
  function run<C extends Channel>(channel: C, payload: unknown): unknown {
    const parsed = REQUESTS[channel].safeParse(payload)
    return parsed.success
      ? handlers[channel](parsed.data as Payload<C>)
      : refuse('Crewbook refused a malformed request.')
  }

  ipcMain.handle(WIRE.request, async (event, channel: unknown, payload: unknown): Promise<Reply<unknown>> => {
    try {
      if (!isFrom(page, event)) refuse('Crewbook refused a request from outside its window.')
      if (!isChannel(channel)) refuse('Crewbook refused an unknown request.')
      return { value: await run(channel, payload) }
    } catch (error) {
      return { problem: messageOf(error) }
    }
  })
}

export function notify(page: WebContents, notice: Notice): void {
  page.send(WIRE.notice, notice)
}
