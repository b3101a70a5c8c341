import type { Cascade } from '../core/cascade'
import type { Transaction } from '../core/transaction'
import { runningEncounter } from '../encounter/actions'
import { crewsOwingRolls } from '../encounter/pendingRolls'
import { battleOf } from '../ships/morale/situation'
import { daysBetween, fitted, isBefore } from './dates'
import { healingOver } from './healing'
import { eventsDue, festivalsDue } from './occurrences'
import { followBooks } from './passing'

/** Once for all the days of a command, so that each crew gets one journal line. */
function heal(tx: Transaction): void {
  const [from, { calendar, today }] = [tx.before.campaign.today, tx.state.campaign]
  if (!isBefore(from, today)) return
  const days = daysBetween(calendar, from, today)
  const { people, crews, rests } = healingOver(tx.state, days)
  for (const person of people) tx.put('people', person)
  for (const crew of crews) tx.put('crews', crew)
  for (const rest of rests) tx.log({ kind: 'crewRested', days, ...rest })
}

export const timeCascade: Cascade = {
  due: (state, from, to) => [...festivalsDue(state, from, to), ...eventsDue(state, from, to)],

  daysPassed(tx, _from, _to, reached) {
    for (const { kind, subjectId: eventId, pauses } of reached)
      if (kind === 'event' && eventId) tx[pauses ? 'notify' : 'log']({ kind: 'eventHappened', eventId })
  },

  decisions: (state) => [
    ...(runningEncounter(state)
      ? [{ text: 'A fight is still running.', address: '/encounter', action: 'Go to the fight' }]
      : []),
    ...(battleOf(state)
      ? [{ text: 'A ship battle is still running.', address: '/ships', action: 'Go to the battle' }]
      : []),
    ...crewsOwingRolls(state).map(({ id, name }) => ({
      text: `${name} still owes a roll.`,
      address: `/crews/${id}`,
      action: 'Go to the roll',
    })),
  ],

  settle(tx) {
    const { calendar, today } = tx.state.campaign
    if (fitted(calendar, today) !== today)
      tx.updateCampaign((campaign) => (campaign.today = fitted(calendar, today)))
    followBooks(tx)
    heal(tx)
  },
}
