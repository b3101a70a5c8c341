import { appearanceSubject } from '../appearance/subject'
import { armsSubject } from '../arms/subject'
import { crewSubject } from '../crews/subject'
import { encounterSubject } from '../encounter/subject'
import { experienceSubject } from '../experience/subject'
import { gearSubject } from '../gear/subject'
import { goalSubject } from '../goals/subject'
import { importSubject } from '../imports/subject'
import { jobSubject } from '../jobs/subject'
import { moneySubject } from '../money/subject'
import { noteSubject } from '../notes/subject'
import { oppositionSubject } from '../opposition/subject'
import { peopleSubject } from '../people/subject'
import { pictureSubject } from '../pictures/subject'
import { placeSubject } from '../places/subject'
import { playerSubject } from '../players/subject'
import { shipSubject } from '../ships/subject'
import { standingSubject } from '../standing/subject'
import { timeSubject } from '../time/subject'
import { vaultSubject } from '../vault/subject'
import { campaignSubject } from './subject'

/** Cascades, checks and upgrades run in this order. */
export const SUBJECTS = [
  campaignSubject,
  // Early, so that the others settle after the days that a closing passes.
  timeSubject,
  playerSubject,
  crewSubject,
  moneySubject,
  standingSubject,
  appearanceSubject,
  gearSubject,
  armsSubject,
  peopleSubject,
  placeSubject,
  jobSubject,
  goalSubject,
  experienceSubject,
  encounterSubject,
  shipSubject,
  oppositionSubject,
  importSubject,
  noteSubject,
  vaultSubject,
  pictureSubject,
] as const

type Intersection<Union> = (Union extends unknown ? (each: Union) => void : never) extends (
  all: infer All,
) => void
  ? All
  : never

/** One part of every subject, as a single table. */
export const gathered = <Part extends 'schemas' | 'events' | 'sentences'>(
  part: Part,
): Intersection<(typeof SUBJECTS)[number][Part]> =>
  Object.assign({}, ...SUBJECTS.map((subject) => subject[part]))
