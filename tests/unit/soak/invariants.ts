// What holds where two subjects meet, before and after any one command.
import { deepStrictEqual, ok } from 'node:assert'
import type { WholeCampaign } from '@shared/campaign/state'
import { licensesDue } from '@shared/gear/due'
import { openBooks } from '@shared/money/upkeep/books'
import { upkeep } from '@shared/money/upkeep/upkeep'
import { whereaboutsOf } from '@shared/places/whereabouts'
import { isBefore, lastDayOf } from '@shared/time/dates'

const MOVING = ['travel', 'setLocation', 'deletePlace']

function nobodyIsMoved(before: WholeCampaign, after: WholeCampaign) {
  const course = (state: WholeCampaign, id: string) => ({ ...whereaboutsOf(state, id), id })
  for (const id of [...after.crews.keys(), ...after.ships.keys()])
    if (whereaboutsOf(before, id)) deepStrictEqual(course(after, id), course(before, id))
}

function noArrivalIsOverdue({ whereabouts, campaign }: WholeCampaign) {
  for (const { stops } of whereabouts.values()) ok(stops.every(({ date }) => isBefore(campaign.today, date)))
}

function calendarAgreesWithUpkeep(whole: WholeCampaign) {
  const end = lastDayOf(whole.campaign.calendar, whole.campaign.month)
  const billed = openBooks(whole)
    .flatMap((books) => upkeep(books).lines)
    .filter(({ kind }) => kind === 'license')
  const ids = (items: { subjectId?: string }[]) => items.map(({ subjectId }) => subjectId).sort()
  deepStrictEqual(ids(licensesDue(whole, end, end)), ids(billed))
}

function noActiveCrewHasAnArchivedParent({ crews }: WholeCampaign) {
  for (const { archived, parentId } of crews.values()) ok(archived || !crews.get(parentId ?? '')?.archived)
}

export function checkInvariants(before: WholeCampaign, after: WholeCampaign, command: string) {
  const [was, is] = [before.campaign, after.campaign]
  if (was.today === is.today && was.calendar === is.calendar && !MOVING.includes(command))
    nobodyIsMoved(before, after)
  noArrivalIsOverdue(after)
  noActiveCrewHasAnArchivedParent(after)
  if (after.reopenings.size === 0) calendarAgreesWithUpkeep(after)
}
