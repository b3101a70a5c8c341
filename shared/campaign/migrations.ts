import { refuse } from '../core/refusal'

/** A campaign as parsed JSON, of any format version. */
export type CampaignDocument = Record<string, unknown> & { version: number }

/** Takes a document of one format version to the next. */
export type Migration = (document: CampaignDocument) => Record<string, unknown>

/** The first takes format 1 to 2, and so on. Files and the database both go through this list. */
export const MIGRATIONS: readonly Migration[] = []

export const FORMAT_VERSION = MIGRATIONS.length + 1

export function migrate(
  document: CampaignDocument,
  migrations: readonly Migration[] = MIGRATIONS,
): CampaignDocument {
  if (document.version > migrations.length + 1)
    refuse('This campaign was saved by a newer Crewbook. Update Crewbook to open it; nothing was changed.')
  return migrations
    .slice(document.version - 1)
    .reduce<CampaignDocument>((older, step) => ({ ...step(older), version: older.version + 1 }), document)
}
