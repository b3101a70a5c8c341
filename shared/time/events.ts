import { id, points } from '../core/fields'
import { gameDate } from './schema'

const event = { eventId: id }

export const timeEvents = {
  timePassed: { days: points('Days'), to: gameDate },
  crewRested: {
    crewId: id,
    days: points('Days'),
    hp: points('HP'),
    fp: points('FP'),
    sp: points('SP'),
    healed: points('Heads'),
    back: points('Heads'),
  },
  eventAdded: event,
  eventChanged: event,
  eventDeleted: event,
  eventHappened: event,
}
