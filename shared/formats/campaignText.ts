import { type Collection } from '../campaign/collections'
import { collectionsOf, FORMAT_VERSION } from '../campaign/formats'
import type { Origin } from '../campaign/originSchema'
import type { WholeCampaign } from '../campaign/state'
import { LIMITS } from '../core/limits'
import { byAge, sum } from '../core/lists'
import { refuse } from '../core/refusal'
import { megabytesText } from '../core/text/format'

export const FORMAT_NAME = 'crewbook'

export const TOO_LARGE = `A campaign file can be ${megabytesText(LIMITS.campaignFileBytes)} at most.`

export const RECORD_SEPARATOR = ',\n'

const encoder = new TextEncoder()

export const byteLength = (text: string): number =>
  /[^\n -~]/.test(text) ? encoder.encode(text).length : text.length

/** The pieces of a file, from records that are already JSON, as storage keeps them: one record a line. */
export function campaignPieces(
  campaign: string,
  recordsOf: (collection: string) => readonly string[],
  version: number = FORMAT_VERSION,
  origin?: Origin,
): string[] {
  const head = JSON.stringify({ format: FORMAT_NAME, version, origin }).slice(0, -1)
  const lists = collectionsOf(version).flatMap((name) => [
    `,\n"${name}":[\n`,
    ...recordsOf(name).flatMap((json, index) => (index > 0 ? [RECORD_SEPARATOR, json] : json)),
    '\n]',
  ])
  return [`${head},\n"campaign":${campaign}`, ...lists, '\n}\n']
}

/** Piece by piece, since the whole as one text would take twice the memory again, and most of the time. */
export function fileFrom(pieces: readonly string[]): Uint8Array<ArrayBuffer> {
  const size = sum(pieces, byteLength)
  if (size > LIMITS.campaignFileBytes) refuse(TOO_LARGE)
  const file = new Uint8Array(size)
  let at = 0
  for (const piece of pieces) at += encoder.encodeInto(piece, file.subarray(at)).written
  return file
}

export const campaignText = (whole: WholeCampaign, origin?: Origin): string =>
  campaignPieces(
    JSON.stringify(whole.campaign),
    (name) =>
      byAge<{ id: string }>(whole[name as Collection].values()).map((record) => JSON.stringify(record)),
    FORMAT_VERSION,
    origin,
  ).join('')
