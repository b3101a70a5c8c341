import type { Command } from '../../core/command'
import { refuse } from '../../core/refusal'
import { numberText } from '../../core/text/format'
import type { Transaction } from '../../core/transaction'
import { closeMonths, closeOpenMonths } from '../../money/commands/close'
import { openBooks } from '../../money/upkeep/books'
import { monthsAllCanPay, MOST_MONTHS } from '../../money/upkeep/forecast'
import { daysBetween } from '../dates'
import { decisionsOf } from '../due'
import { MOST_DAYS } from '../kinds'
import { followBooks, passUntil, type Stop, stopOf } from '../passing'
import type { GameDate } from '../schema'

function mustBeFreeToPass({ registry, state }: Transaction): void {
  const [decision] = decisionsOf(registry, state)
  if (decision) refuse(`${decision.text} Time can pass once that is settled.`)
}

export interface PassRequest {
  /** A date and not a count, so that a second click cannot pass the days again. */
  until: GameDate
  /** Closes each month on the way as its preview shows it, unless a fund falls short. */
  closing?: boolean
}

export const passTime: Command<PassRequest, Stop | null> = {
  loads(state, { until, closing }) {
    const { month } = state.campaign
    return (closing && closeMonths.loads?.(state, { month, count: until.month - month })) || []
  },
  run(tx, { until, closing = false }) {
    const { calendar, today } = tx.state.campaign
    const days = daysBetween(calendar, today, until)
    if (days < 1) refuse('Choose a day after today. Only Undo takes time back.')
    if (days > MOST_DAYS) refuse(`At most ${numberText(MOST_DAYS)} days can pass at once.`)
    mustBeFreeToPass(tx)

    let stop = passUntil(tx, until)
    for (let closed = 0; closing && stop === 'upkeep' && closed < MOST_MONTHS; closed++) {
      // A reopened month is the GM's to close, since it is open for corrections.
      if (tx.state.reopenings.size > 0 || monthsAllCanPay(openBooks(tx.state), 1) === 0) break
      closeOpenMonths(tx)
      stop = followBooks(tx)
    }
    return stop
  },
}

/** Goes on with time that paused. */
export const goOn: Command<null, Stop | null> = {
  run(tx) {
    const { until } = tx.state.campaign.passing ?? refuse('No time is waiting to pass.')
    mustBeFreeToPass(tx)
    if (stopOf(tx.registry, tx.state)) refuse('Close the month first. Time then goes on by itself.')
    return passUntil(tx, until)
  },
}

/** Drops the days that were still to pass. */
export const stayHere: Command<null> = {
  run(tx) {
    tx.group = tx.state.campaign.passing?.id ?? refuse('No time is waiting to pass.')
    tx.updateCampaign((campaign) => (campaign.passing = null))
  },
}
