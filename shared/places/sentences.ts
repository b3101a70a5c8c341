import type { Sentences } from '../core/text/sentences'
import type { placeEvents } from './events'
import { travelTimeText } from './text'

export const placeSentences: Sentences<typeof placeEvents> = {
  placeCreated: ({ placeId }, { name }) => `Added the place ${name(placeId)}.`,
  placeChanged: ({ placeId }, { name }) => `Edited ${name(placeId)}.`,
  placeChangedHands: ({ placeId, holderId }, { name }) =>
    `${name(placeId)} is now held by ${holderId ? name(holderId) : 'nobody'}.`,
  placeDeleted: ({ placeId }, { name }) => `Deleted the place ${name(placeId)}.`,
  routeAdded: ({ fromId, toId, days }, { name }) =>
    `Added a route of ${travelTimeText(days)} between ${name(fromId)} and ${name(toId)}.`,
  routeChanged: ({ fromId, toId }, { name }) => `Edited a route between ${name(fromId)} and ${name(toId)}.`,
  routeDeleted: ({ fromId, toId }, { name }) => `Deleted a route between ${name(fromId)} and ${name(toId)}.`,
  travelerPlaced: ({ travelerId, placeId }, { name }) =>
    placeId
      ? `${name(travelerId)} is now at ${name(placeId)}.`
      : `Cleared the location of ${name(travelerId)}.`,
  journeyBegan: ({ travelerId, placeId, days }, { name }) =>
    `${name(travelerId)} set out for ${name(placeId)}, ${travelTimeText(days)} away.`,
  farePaid: ({ crewId, placeId, cents }, { name, money }) =>
    `${name(crewId)} paid a fare of ${money(cents)} to ${name(placeId)}.`,
  journeyEnded: ({ travelerId, placeId }, { name }) => `${name(travelerId)} arrived at ${name(placeId)}.`,
}
