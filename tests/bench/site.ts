import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import type { BrowserContext, Page } from '@playwright/test'
import { serveBundle } from '../../electron/files/bundle'
import { launchBrowser } from '../support/browser'
import { watchLaunch } from './stopwatch'

/** IndexedDB is kept for each origin, so the name stands for whichever port the server has. */
const HOST = 'site.localhost'

/** A built page on a static server, and a browser profile to open it in. */
export async function serveSite(folder: string, profile: string, shows: string) {
  const server = createServer(async (request, response) => {
    const reply = await serveBundle(folder, request.url!)
    response.writeHead(reply.status, Object.fromEntries(reply.headers))
    response.end(Buffer.from(await reply.arrayBuffer()))
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const { port } = server.address() as AddressInfo

  return {
    /** Lends `work` a new browser process, with one blank tab. */
    async inBrowser<Result>(work: (page: Page, context: BrowserContext) => Promise<Result>) {
      const { context, close } = await launchBrowser(profile, `MAP ${HOST} 127.0.0.1:${port}`)
      context.setDefaultTimeout(20_000)
      await watchLaunch(context, shows)
      return work(context.pages()[0]!, context).finally(close)
    },
    load: (page: Page) => page.goto(`http://${HOST}/`),
    close: () => server.close(),
  }
}

export type Site = Awaited<ReturnType<typeof serveSite>>
