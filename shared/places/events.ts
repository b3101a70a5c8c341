import { cents, id } from '../core/fields'
import { travelDays } from './schema'

const ends = { fromId: id, toId: id }
const traveler = { travelerId: id, placeId: id }

export const placeEvents = {
  placeCreated: { placeId: id },
  placeChanged: { placeId: id },
  placeChangedHands: { placeId: id, holderId: id.nullable() },
  placeDeleted: { placeId: id },
  routeAdded: { ...ends, days: travelDays },
  routeChanged: ends,
  routeDeleted: ends,
  travelerPlaced: { travelerId: id, placeId: id.nullable() },
  journeyBegan: { ...traveler, days: travelDays },
  farePaid: { crewId: id, placeId: id, cents: cents('The fare'), travelerId: id.optional() },
  journeyEnded: traveler,
}
