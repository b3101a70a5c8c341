import { byteLength, RECORD_SEPARATOR, TOO_LARGE } from '@shared/formats/campaignText'
import { LIMITS } from '@shared/core/limits'
import { sum } from '@shared/core/lists'
import { refuse } from '@shared/core/refusal'

/** More than a file needs around its records. */
const FRAME_BYTES = 1024

/** What records take in a campaign file, where each is followed by a comma and a line break. */
export const bytesOf = (records: readonly string[]): number =>
  sum(records, (json) => byteLength(json) + RECORD_SEPARATOR.length)

/** A campaign too large for a file could be neither backed up nor exported, so storage never holds one. */
export function withinLimit(bytes: number): number {
  if (bytes + FRAME_BYTES > LIMITS.campaignFileBytes)
    refuse(`The campaign would be too large to back up. ${TOO_LARGE} Remove some portraits or long notes.`)
  return bytes
}
