import { refuse } from '../core/refusal'
import type { CampaignDocument } from '../core/upgrade'
import { COLLECTIONS } from './collections'
import { DEFAULT_RULES } from './defaults'
import { collectionsOf, FORMAT_VERSION } from './formats'
import { SUBJECTS } from './subjects'

/** New collections start empty and new house rules at their defaults. Each subject does the rest. */
function upgradeFormat1(document: CampaignDocument): void {
  const missing = collectionsOf(1).find((name) => !Array.isArray(document[name]))
  if (missing) refuse(`This campaign file is damaged. Its list of ${missing} is missing.`)
  const campaign = document.campaign as { rules: object }
  campaign.rules = { ...structuredClone(DEFAULT_RULES), ...campaign.rules }
  for (const name of COLLECTIONS) document[name] ??= []
  for (const { upgrade } of SUBJECTS) upgrade?.(document)
}

/** Brings a document to today's format, in place. Files and stored campaigns both pass through here. */
export function migrate(document: CampaignDocument): void {
  if (document.version > FORMAT_VERSION)
    refuse('This campaign was saved by a newer Crewbook. Update Crewbook to open it; nothing was changed.')
  try {
    if (document.version === 1) upgradeFormat1(document)
  } catch (error) {
    // An upgrade reads records before they are checked, so a malformed one shows up as a TypeError.
    if (!(error instanceof TypeError)) throw error
    refuse('This campaign file is damaged. One of its records lacks a field, or has one of the wrong kind.')
  }
  document.version = FORMAT_VERSION
}
