import type { z } from 'zod'
import { journalPageSchema } from '../journal/schema'
import type { Collection } from './collections'
import { campaignSchema } from './schema'
import { gathered } from './subjects'

/** The schema of each kind of record, by the name of its collection. */
export const SCHEMAS = {
  ...gathered('schemas'),
  campaign: campaignSchema,
  journal: journalPageSchema,
} satisfies Record<Collection | 'campaign', z.ZodType>
