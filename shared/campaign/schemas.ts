import { personSchema, portraitSchema } from '../crews/personSchema'
import { crewSchema } from '../crews/schema'
import { encounterSchemas } from '../encounter/schema'
import { experienceSchema } from '../experience/schema'
import { gearSchema, licenseSchema } from '../gear/schema'
import { jobSchema } from '../jobs/schema'
import { journalPageSchema } from '../journal/schema'
import { fundSchema, ledgerPageSchema } from '../money/ledgerSchema'
import { financeSchemas } from '../money/schema'
import { contactSchema } from '../people/schema'
import { shipSchemas } from '../ships/schema'
import { factionSchema, standingHistorySchema, standingSchema } from '../standing/schema'
import { campaignSchema, tombstoneSchema } from './schema'

/** The schema of each kind of record, by the name of its collection. */
export const SCHEMAS = {
  campaign: campaignSchema,
  people: personSchema,
  portraits: portraitSchema,
  crews: crewSchema,
  experience: experienceSchema,
  factions: factionSchema,
  standings: standingSchema,
  standingHistory: standingHistorySchema,
  licenses: licenseSchema,
  gear: gearSchema,
  contacts: contactSchema,
  jobs: jobSchema,
  funds: fundSchema,
  ledger: ledgerPageSchema,
  ...financeSchemas,
  ...encounterSchemas,
  ...shipSchemas,
  tombstones: tombstoneSchema,
  journal: journalPageSchema,
}
