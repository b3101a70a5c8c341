// Everything that a change needs and launch does not: schemas, commands' machinery and the journal's sentences.
import type { Command } from '@shared/commands/core/command'
import { execute, keysFor, keyText, type Outcome } from '@shared/commands/core/execute'
import type { State } from '@shared/model/state'
import { loadRecords } from '../storage/records'
import { chance } from './chance'

export { sentence } from '@shared/text/journal'
export { saveStep, travel } from '../storage/history'

/** Loads what a command declares and runs it. Nothing is saved. */
export async function run<Input, Result>(
  state: State,
  command: Command<Input, Result>,
  input: Input,
): Promise<Outcome<Result>> {
  const keys = keysFor(state, command, input)
  const records = await loadRecords(state.campaign.id, keys)
  const loaded = new Map(
    keys.map(([collection, id], index) => [keyText(collection, id), records[index] ?? null]),
  )
  return execute(state, loaded, chance, command, input)
}
