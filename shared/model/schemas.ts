import { campaignSchema, tombstoneSchema } from './campaign'
import { contactSchema } from './contact'
import { crewSchema } from './crew'
import { encounterSchemas } from './encounter'
import { experienceSchema } from './experience'
import { factionSchema, standingHistorySchema, standingSchema } from './faction'
import { financeSchemas } from './finance'
import { jobSchema } from './job'
import { journalPageSchema } from './journal'
import { fundSchema, ledgerPageSchema } from './ledger'
import { gearSchema, licenseSchema } from './license'
import { personSchema, portraitSchema } from './person'
import { shipSchemas } from './ship'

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
