import type { IncomingMessage } from 'node:http'
import { buffer } from 'node:stream/consumers'
import { REQUESTS } from '@shared/ipc/channels'
import { SERVER_MARK } from '@shared/ipc/backups'
import { LIMITS } from '@shared/core/limits'
import { messageOf, refuse } from '@shared/core/refusal'
import { listBackups, readBackup, writeBackup } from '../backups/store'

async function run(request: IncomingMessage, { pathname, searchParams }: URL): Promise<Response> {
  if (pathname === '/backups/list') return Response.json(await listBackups())
  if (pathname === '/backups/read')
    return new Response((await readBackup(searchParams.get('file') ?? '')) as Uint8Array<ArrayBuffer>)
  if (pathname !== '/backups/write') return new Response('Not found', { status: 404 })

  if (!(Number(request.headers['content-length']) <= LIMITS.campaignFileBytes))
    refuse('That backup is larger than a campaign file may be.')
  const payload = { reason: searchParams.get('reason'), bytes: await buffer(request) }
  await writeBackup(REQUESTS.writeBackup.safeParse(payload).data ?? refuse('That request is malformed.'))
  return new Response()
}

export function answerBackups(request: IncomingMessage, url: URL): Promise<Response> {
  return run(request, url).catch((error) => new Response(messageOf(error), { status: 422 }))
}

/** Tells the page that this server keeps backups. */
export async function withMark(page: Response): Promise<Response> {
  return new Response((await page.text()).replace('</head>', `<meta name="${SERVER_MARK}" /></head>`), page)
}
