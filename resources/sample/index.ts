import { seededChance, Workbench } from '@shared/campaign/workbench'
import { blankCampaign } from '@shared/campaign/blank'
import type { Id } from '@shared/core/fields'
import type { WholeCampaign } from '@shared/campaign/state'
import { COMMON_MONTHS } from '@shared/time/calendar'
import { addCalendar } from './calendar'
import { addCrews } from './crews'
import { addEmblems } from './emblems'
import { addExperience } from './experience'
import { addFactions } from './factions'
import { addLicensesAndGear } from './gear'
import { addGoals } from './goals'
import { addJobs } from './jobs'
import { addRecap } from './journal'
import { addMoney } from './money'
import { addNotes } from './notes'
import { addOpposition } from './opposition'
import { addPeople } from './people'
import { addJourney, addPlaces } from './places'
import { addShips, addTug } from './ships'
import { addStyles } from './styles'

/** The sample is played out through the real commands, so it always agrees with the rules. */
export function sampleCampaign(id: Id): WholeCampaign {
  const calendar = { monthNames: [...COMMON_MONTHS], startMonth: 2, startYear: 2471 }
  const bench = new Workbench(blankCampaign(id, 'The Halcyon Drift', calendar), seededChance(1))
  const cast = addCrews(bench)
  addStyles(bench, cast)
  const factions = addFactions(bench, cast)
  addLicensesAndGear(bench, cast, factions)
  const places = addPlaces(bench, cast, factions)
  addPeople(bench, cast, factions, places)
  addJobs(bench, cast, factions)
  addExperience(bench, cast)
  addShips(bench, cast)
  addTug(bench, cast)
  addMoney(bench, cast)
  addGoals(bench, cast)
  addOpposition(bench, cast)
  addCalendar(bench)
  addJourney(bench, cast, places)
  addEmblems(bench)
  addNotes(bench)
  addRecap(bench)
  return bench.whole
}
