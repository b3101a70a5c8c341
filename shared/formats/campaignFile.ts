import { z } from 'zod'
import { type Collection, COLLECTIONS } from '../campaign/collections'
import { checkIntegrity } from '../campaign/integrity'
import { migrate } from '../campaign/migrations'
import { type Origin, originSchema } from '../campaign/originSchema'
import { SCHEMAS } from '../campaign/schemas'
import { type AnyRecord, assemble, type WholeCampaign } from '../campaign/state'
import { issueIn } from '../core/checkRecord'
import { LIMITS } from '../core/limits'
import { Refusal, refuse } from '../core/refusal'
import { numberText } from '../core/text/format'
import type { CampaignDocument } from '../core/upgrade'
import { FORMAT_NAME, TOO_LARGE } from './campaignText'

const envelopeSchema = z.looseObject({ format: z.literal(FORMAT_NAME), version: z.int().min(1) })

function parseJson(bytes: Uint8Array): unknown {
  try {
    return JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(bytes))
  } catch {
    return refuse('This is not a whole Crewbook campaign: the file is cut short, damaged or of another kind.')
  }
}

function checked<Value>(schema: z.ZodType<Value>, value: unknown, place: () => string): Value {
  const issue = issueIn(schema, value)
  if (issue) refuse(`${[place(), ...issue.path.map(String)].join(' › ')}: ${issue.message}`)
  return value as Value
}

function recordsIn(document: CampaignDocument, name: Collection): AnyRecord[] {
  const list = document[name]
  if (!Array.isArray(list)) return refuse(`Its list of ${name} is missing.`)
  if (list.length > LIMITS.records)
    refuse(`It has more than ${numberText(LIMITS.records)} records of ${name}.`)
  const records = list.map((each, index) =>
    checked<AnyRecord>(SCHEMAS[name], each, () => `${name} ${index + 1}`),
  )
  if (new Set(records.map((record) => record.id)).size < records.length)
    refuse(`Two of its ${name} share an id.`)
  return records
}

function validated(document: CampaignDocument): WholeCampaign {
  const known = new Set<string>(['format', 'version', 'origin', 'campaign', ...COLLECTIONS])
  const stray = Object.keys(document).find((key) => !known.has(key))
  if (stray !== undefined) refuse(`It holds “${stray.slice(0, 40)}”, which is no part of a campaign.`)
  const campaign = checked(SCHEMAS.campaign, document.campaign, () => 'campaign')
  const whole = assemble(campaign, COLLECTIONS, (name) => recordsIn(document, name))
  checkIntegrity(whole)
  return whole
}

/** Reads a `.crewbook` file of any released format, whole or not at all. */
export function readWithOrigin(bytes: Uint8Array): { whole: WholeCampaign; origin?: Origin } {
  if (bytes.length > LIMITS.campaignFileBytes) refuse(TOO_LARGE)
  const document =
    envelopeSchema.safeParse(parseJson(bytes)).data ?? refuse('This is not a Crewbook campaign file.')
  migrate(document)
  try {
    const origin = checked(originSchema.optional(), document.origin, () => 'origin')
    return { whole: validated(document), origin }
  } catch (error) {
    throw error instanceof Refusal ? new Refusal(`This campaign file is damaged. ${error.message}`) : error
  }
}

export const readCampaignFile = (bytes: Uint8Array): WholeCampaign => readWithOrigin(bytes).whole
