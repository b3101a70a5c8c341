import { cascades } from '../campaign/cascades'
import { SCHEMAS } from '../campaign/schemas'
import { type Change, LIVE, type RecordKey, type State } from '../campaign/state'
import type { JournalEvent, JournalLine } from '../journal/schema'
import type { Command } from './command'
import type { Id } from './fields'
import { LIMITS } from './limits'
import { sum } from './lists'
import { refuse } from './refusal'
import { numberText } from './text/format'
import { type Chance, type Loaded, Transaction } from './transaction'

export { keyText } from './transaction'

export interface Outcome<Result> {
  result: Result
  /** Empty when the command found nothing to do. */
  changes: Change[]
  events: JournalEvent[]
  notices: JournalEvent[]
  group: Id | null
}

// Small enough that each step's undo record stays cheap, large enough that a long journal loads fast.
const LINES_PER_PAGE = 40

/** The archived records that must be loaded before `execute`. */
export function keysFor<Input>(state: State, command: Command<Input, unknown>, input: Input): RecordKey[] {
  const last = state.campaign.journalPages
  return [['journal', String(last)], ...(command.loads?.(state, input) ?? [])]
}

/** Lines carry the month that the command began in, so that a closing is filed under the month it closed. */
function writeJournal(tx: Transaction): void {
  const { month } = tx.before.campaign
  const { session, journalPages } = tx.state.campaign
  const lines: JournalLine[] = tx.events.map((event) => ({ month, session, event }))
  const last = tx.find('journal', String(journalPages))
  if (last && last.lines.length < LINES_PER_PAGE) {
    tx.put('journal', { ...last, lines: [...last.lines, ...lines] })
  } else {
    tx.updateCampaign((campaign) => campaign.journalPages++)
    tx.put('journal', { id: String(journalPages + 1), lines })
  }
}

/** Whatever a command stores passes the checks that a file must pass, so every export can be read back. */
function validate(state: State, changes: readonly Change[]): void {
  for (const { collection, after } of changes) {
    const issue = after && SCHEMAS[collection].safeParse(after).error?.issues[0]
    if (issue) refuse(issue.message)
  }
  // Every other archived collection is bounded by a live one, or by the number of months.
  const ledgerPages = sum(state.funds.values(), (fund) => fund.months.length)
  const sizes = [
    ...LIVE.map((collection) => state[collection].size),
    ledgerPages,
    state.campaign.journalPages,
  ]
  if (Math.max(...sizes) > LIMITS.records)
    refuse(`A campaign can hold ${numberText(LIMITS.records)} records of one kind at most.`)
}

/** Runs a command without saving anything. Throws a Refusal if it cannot be done. */
export function execute<Input, Result>(
  state: State,
  loaded: Loaded,
  chance: Chance,
  command: Command<Input, Result>,
  input: Input,
): Outcome<Result> {
  const nextPage = [`journal/${state.campaign.journalPages + 1}`, null] as const
  const tx = new Transaction(state, new Map([...loaded, nextPage]), chance)
  const result = command.run(tx, input)
  for (const cascade of cascades()) cascade.settle?.(tx)
  if (tx.events.length > 0) writeJournal(tx)
  const { changes, events, notices, group } = tx
  validate(tx.state, changes)
  return { result, changes, events, notices, group }
}
