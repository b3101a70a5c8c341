import { seededChance, Workbench } from '@shared/campaign/workbench'
import { blankCampaign } from '@shared/campaign/blank'
import type { Id } from '@shared/core/fields'
import type { WholeCampaign } from '@shared/campaign/state'
import { COMMON_MONTHS } from '@shared/time/calendar'
import { addCalendar } from './calendar'
import { addCrews } from './crews'
import { addEmblems } from './emblems'
import { addExperience } from './encounter'
import { addGoals } from './goals'
import { addRecap } from './journal'
import { addMoney } from './money'
import { addNotes } from './notes'
import { addOpposition } from './opposition'
import { addShips } from './ships'
import { addWorld } from './world'

/** The sample is played out through the real commands, so it always agrees with the rules. */
export function sampleCampaign(id: Id): WholeCampaign {
  const calendar = { monthNames: [...COMMON_MONTHS], startMonth: 2, startYear: 2471 }
  const bench = new Workbench(blankCampaign(id, 'The Halcyon Drift', calendar), seededChance(1))
  const cast = addCrews(bench)
  for (const add of [addWorld, addExperience, addShips, addMoney]) add(bench, cast)
  addGoals(bench, cast)
  addOpposition(bench, cast)
  addCalendar(bench)
  addEmblems(bench)
  addNotes(bench)
  addRecap(bench)
  return bench.whole
}
