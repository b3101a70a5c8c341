import { defineSubject } from '../core/subject'
import { gearCascade } from './cascade'
import { gearEvents } from './events'
import { checkLicenses } from './integrity'
import { gearSchema, licenseSchema } from './schema'
import { gearSentences } from './sentences'
import { upgradeGear } from './upgrade'

export const gearSubject = defineSubject({
  topic: 'Standing',
  schemas: { licenses: licenseSchema, gear: gearSchema },
  events: gearEvents,
  story: ['licenseGranted', 'licenseRevoked', 'gearBought', 'gearSold'],
  sentences: gearSentences,
  cascade: gearCascade,
  check: checkLicenses,
  upgrade: upgradeGear,
})
