import { type Collection } from '../campaign/collections'
import { collectionsOf, FORMAT_VERSION } from '../campaign/formats'
import type { Origin } from '../campaign/originSchema'
import type { WholeCampaign } from '../campaign/state'
import { LIMITS } from '../core/limits'
import { byAge } from '../core/lists'
import { refuse } from '../core/refusal'
import { megabytesText } from '../core/text/format'

export const FORMAT_NAME = 'crewbook'

export const TOO_LARGE = `A campaign file can be ${megabytesText(LIMITS.campaignFileBytes)} at most.`

export const RECORD_SEPARATOR = ',\n'

/** Lays out a file from records that are already JSON, as storage keeps them: one record a line. */
export function joinCampaignText(
  campaign: string,
  recordsOf: (collection: string) => readonly string[],
  version: number = FORMAT_VERSION,
  origin?: Origin,
): string {
  const head = JSON.stringify({ format: FORMAT_NAME, version, origin }).slice(0, -1)
  const lists = collectionsOf(version).map(
    (name) => `"${name}":[\n${recordsOf(name).join(RECORD_SEPARATOR)}\n]`,
  )
  const text = `${head},\n"campaign":${campaign},\n${lists.join(',\n')}\n}\n`
  // No UTF-16 unit takes more than three bytes, so only a very long text needs encoding to be measured.
  const mayBeTooLarge = text.length * 3 > LIMITS.campaignFileBytes
  if (mayBeTooLarge && new TextEncoder().encode(text).length > LIMITS.campaignFileBytes) refuse(TOO_LARGE)
  return text
}

export const campaignText = (whole: WholeCampaign, origin?: Origin): string =>
  joinCampaignText(
    JSON.stringify(whole.campaign),
    (name) =>
      byAge<{ id: string }>(whole[name as Collection].values()).map((record) => JSON.stringify(record)),
    FORMAT_VERSION,
    origin,
  )
