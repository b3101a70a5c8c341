import type { State } from '../campaign/state'
import { asideTo } from '../core/asides'
import type { Transaction } from '../core/transaction'
import { addDays, daysBetween, earlierOf, firstDayOf, fitted, isBefore, lastDayOf } from './dates'
import { decisionsOf, type Due, dueBetween, type Hooks } from './due'
import type { GameDate } from './schema'

// Today only moves forward, and only here. That is why nothing acts twice when a month is reopened.

/** Why time stopped short: a month must be closed, a subject has a decision, or something due asked for a pause. */
export type Stop = 'upkeep' | 'decision' | 'pause'

/**
 * Each call of the result moves today on to `to`, or to the first day before it on which something happens. It tells
 * whether to pause there.
 */
function stretchesTo(tx: Transaction, to: GameDate): () => boolean {
  let listed: { due: Due[]; month: number; writes: number } | undefined
  return () => {
    const { calendar, today: from } = tx.state.campaign
    const monthEnd = lastDayOf(calendar, from.month)
    const endsMonth = !isBefore(from, monthEnd)
    const limit = endsMonth ? firstDayOf(from.month + 1) : earlierOf(to, monthEnd)
    if (endsMonth) for (const cascade of tx.registry.cascades) cascade.monthEnded?.(tx, from.month)

    // A busy calendar stops on every day. The rest of the month is listed again only if a day has changed a record.
    if (endsMonth || listed?.month !== from.month || listed.writes !== tx.writes) {
      const due = dueBetween(tx.registry, tx.state, endsMonth ? limit : from, limit)
      listed = { due, month: from.month, writes: tx.writes }
    }
    const due = listed.due.filter(({ date }) => !isBefore(date, from))
    const ahead = due.filter(({ date }) => isBefore(from, date))
    // What is due today, such as a deadline, may act as today ends.
    const next =
      ahead.length < due.length
        ? addDays(calendar, from, 1)
        : ahead.map(({ date }) => date).reduce(earlierOf, limit)
    const reached = ahead.filter(({ date }) => !isBefore(next, date))
    tx.updateCampaign((campaign) => (campaign.today = next))
    for (const cascade of tx.registry.cascades) cascade.daysPassed?.(tx, from, next, reached)
    return reached.some(({ pauses }) => pauses)
  }
}

/** Moves today on to `date`, if it is earlier, and stops for nothing. Closing a month does this. */
export function catchUpTo(tx: Transaction, date: GameDate): boolean {
  const passStretch = stretchesTo(tx, date)
  let paused = false
  while (isBefore(tx.state.campaign.today, date)) paused = passStretch()
  return paused
}

/** What keeps today from ending, if anything does. */
export function stopOf(hooks: Hooks, state: State): Exclude<Stop, 'pause'> | null {
  const { calendar, today, month } = state.campaign
  if (decisionsOf(hooks, state).length > 0) return 'decision'
  return month <= today.month && !isBefore(today, lastDayOf(calendar, today.month)) ? 'upkeep' : null
}

function passUntilStopped(tx: Transaction, until: GameDate): Stop | null {
  const { calendar, today: from } = tx.state.campaign
  // The line comes before what happens on the way, so it is filled in as the days pass.
  const line = { kind: 'timePassed' as const, days: 0, to: from }
  const passStretch = stretchesTo(tx, until)
  let paused = false
  while (isBefore(line.to, until)) {
    const stop = paused ? 'pause' : stopOf(tx.registry, tx.state)
    if (stop) return stop
    if (line.days === 0) tx.log(line)
    paused = passStretch()
    line.to = tx.state.campaign.today
    line.days = daysBetween(calendar, from, line.to)
  }
  return null
}

/**
 * Passes time up to `date`. If it stops short, `campaign.passing` keeps the rest, which passes when the month
 * is closed or the GM goes on. All of it is one undo step.
 */
export function passUntil(tx: Transaction, date: GameDate): Stop | null {
  const { calendar, passing } = tx.state.campaign
  const until = fitted(calendar, date)
  const id = passing?.until === date ? passing.id : (tx.group ?? tx.newId())
  tx.group = id
  const stop = passUntilStopped(tx, until)
  tx.updateCampaign((campaign) => (campaign.passing = stop && { id, until }))
  return stop
}

/** For a command that decides what time has stopped for. Once time goes on, one Undo takes back both. */
export function decideOnTheWay(tx: Transaction): void {
  const { passing } = tx.state.campaign
  if (passing) tx.group ??= asideTo(passing.id, tx.newId())
}

/** Brings today up to the books' open month, and goes on with time that was waiting for that upkeep. */
export function followBooks(tx: Transaction): Stop | null {
  const { month, today, passing } = tx.state.campaign
  if (today.month >= month) return null
  const paused = catchUpTo(tx, firstDayOf(month))
  if (!passing) return null
  tx.group = passing.id
  return paused && isBefore(tx.state.campaign.today, passing.until) ? 'pause' : passUntil(tx, passing.until)
}
