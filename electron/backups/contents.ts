import { z } from 'zod'
import { FORMAT_NAME } from '@shared/formats/campaignText'
import { journalLinesIn } from '@shared/formats/journalLength'
import { FORMAT_VERSION } from '@shared/campaign/formats'
import type { BackupContents } from '@shared/ipc/backups'
import { originSchema } from '@shared/campaign/originSchema'
import type { Collection } from '@shared/campaign/collections'
import { calendarSchema } from '@shared/time/schema'
import { monthText } from '@shared/time/text'

// Only what every format has, since no migration runs here.
const headSchema = z.object({
  format: z.literal(FORMAT_NAME),
  version: z.int().max(FORMAT_VERSION),
  origin: originSchema.optional(),
  campaign: z.object({
    id: z.string(),
    name: z.string(),
    month: z.int(),
    calendar: calendarSchema,
  }),
})

const ENDING = '\n]\n}\n'

function countRecords(bytes: Buffer, collection: Collection): number {
  const start = bytes.indexOf(`\n"${collection}":[\n`)
  return bytes.toString('latin1', start, bytes.indexOf('\n]', start)).split('\n{').length - 1
}

/**
 * What a backup holds, or null if it is not whole. Crewbook writes one record a line, so this counts
 * lines: parsing dozens of large files would freeze the window.
 */
export function contentsOf(bytes: Buffer): BackupContents | null {
  // A disk that lost power leaves a file cut short, or with a run of zeros.
  if (bytes.subarray(-ENDING.length).toString() !== ENDING || bytes.includes(0)) return null
  try {
    const head = bytes.toString('utf8', 0, bytes.indexOf(',\n', bytes.indexOf('\n')))
    const { campaign, origin } = headSchema.parse(JSON.parse(`${head}}`))
    return {
      campaignId: campaign.id,
      name: campaign.name,
      month: monthText(campaign.calendar, campaign.month),
      crews: countRecords(bytes, 'crews'),
      rosterRows: countRecords(bytes, 'people'),
      factions: countRecords(bytes, 'factions'),
      closedMonths: countRecords(bytes, 'closings'),
      journalLines: origin ? undefined : journalLinesIn(bytes),
      origin,
    }
  } catch {
    return null
  }
}
