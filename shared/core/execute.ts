import { type Change, type RecordKey, type State } from '../campaign/state'
import type { JournalEvent, JournalLine, LineSecrecy } from '../journal/schema'
import { issueIn } from './checkRecord'
import type { Command } from './command'
import type { Id } from './fields'
import { LIMITS } from './limits'
import { sum } from './lists'
import { refuse } from './refusal'
import type { Registry } from './subject'
import { numberText } from './text/format'
import { type Archive, type Chance, Transaction } from './transaction'

export interface Outcome<Result> {
  result: Result
  /** Empty when the command found nothing to do. */
  changes: Change[]
  events: JournalEvent[]
  notices: JournalEvent[]
  group: Id | null
  /** What Undo calls the step. */
  stepName: JournalEvent | null
}

// Small enough that each step's undo record stays cheap, large enough that a long journal loads fast.
const LINES_PER_PAGE = 40

/** The command needs these archived records. Load them, and run it again. */
export class NotLoaded extends Error {
  constructor(readonly keys: readonly RecordKey[]) {
    super('The command needs records that are not loaded.')
  }
}

function writeJournal(tx: Transaction): void {
  const { today, session, journalPages, secretRolls } = tx.state.campaign
  const judges = tx.registry.cascades.flatMap((each) => each.lineSecrecy ?? [])
  const secrecyOf = (event: JournalEvent): LineSecrecy =>
    Object.assign({}, ...judges.map((judge) => judge(tx.state, event)))
  const lines: JournalLine[] = tx.events.map((event) => ({
    ...(tx.loggedOn.get(event) ?? today),
    session,
    ...(secretRolls && tx.hasRolled && { secretRoll: true }),
    ...secrecyOf(event),
    event,
  }))
  const last = tx.find('journal', String(journalPages))
  if (last && last.lines.length < LINES_PER_PAGE) {
    tx.put('journal', { ...last, lines: [...last.lines, ...lines] })
  } else {
    tx.updateCampaign((campaign) => campaign.journalPages++)
    tx.put('journal', { id: String(journalPages + 1), lines })
  }
}

/** Whatever a command stores passes the checks that a file must pass, so every export can be read back. */
function validate({ state, registry }: Transaction, changes: readonly Change[]): void {
  for (const { collection, before, after } of changes) {
    const issue = after && issueIn(registry.schemas[collection], after, before)
    if (issue) refuse(issue.message)
  }
  // Every other archived collection is bounded by a live one, or by the number of months.
  const ledgerPages = sum(state.funds.values(), (fund) => fund.months.length)
  const sizes = [
    ...Object.values(state).map((records) => (records instanceof Map ? records.size : 0)),
    ledgerPages,
    state.campaign.journalPages,
  ]
  if (Math.max(...sizes) > LIMITS.records)
    refuse(`A campaign can hold ${numberText(LIMITS.records)} records of one kind at most.`)
}

/** What a command runs on. */
export interface Context {
  state: State
  archive: Archive
  chance: Chance
  registry: Registry
}

/** Runs a command without saving anything. Throws a Refusal if it cannot be done, or `NotLoaded`. */
export function execute<Input, Result>(
  { state, archive, chance, registry }: Context,
  command: Command<Input, Result>,
  input: Input,
): Outcome<Result> {
  const tx = new Transaction(state, registry, archive, chance)
  try {
    const result = command.run(tx, input)
    for (const cascade of registry.cascades) cascade.settle?.(tx)
    if (tx.events.length > 0) writeJournal(tx)
    if (tx.missing.size === 0) {
      const { changes, events, notices, group } = tx
      validate(tx, changes)
      return { result, changes, events, notices, group, stepName: events[0] ?? tx.stepName }
    }
  } catch (error) {
    // A failure counts only if the command had all that it asked for.
    if (tx.missing.size === 0) throw error
  }
  throw new NotLoaded([...tx.missing.values()])
}
