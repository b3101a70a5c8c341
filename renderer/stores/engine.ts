// Everything that a change needs and launch does not: schemas, commands' machinery and the journal's sentences.
import type { Command } from '@shared/core/command'
import { execute, keysFor, keyText, type Outcome } from '@shared/core/execute'
import type { AnyRecord, RecordKey, State } from '@shared/campaign/state'
import type { Header } from '../storage/database'
import type { Saved } from '../storage/history'
import { loadRecords } from '../storage/records'
import { chance } from './chance'

export { sentence } from '@shared/journal/sentences'
export { saveStep, travel } from '../storage/history'

/** What the last change wrote. The next one mostly needs the same pages, and so skips a trip to storage. */
let recent: { header: Header; records: Map<string, AnyRecord | null> } | undefined

export function remember({ header, changes }: Saved): void {
  recent = {
    header,
    records: new Map(changes.map(({ collection, id, after }) => [keyText(collection, id), after])),
  }
}

async function load(header: Header, keys: RecordKey[]): Promise<Map<string, AnyRecord | null>> {
  const known = recent?.header === header ? recent.records : undefined
  const missing = keys.filter((key) => !known?.has(keyText(...key)))
  const records = missing.length > 0 ? await loadRecords(header.id, missing) : []
  const read = new Map(missing.map((key, index) => [keyText(...key), records[index]]))
  return new Map(
    keys.map((key) => keyText(...key)).map((key) => [key, known?.get(key) ?? read.get(key) ?? null]),
  )
}

/** Loads what a command declares and runs it. Nothing is saved. */
export async function run<Input, Result>(
  header: Header,
  state: State,
  command: Command<Input, Result>,
  input: Input,
): Promise<Outcome<Result>> {
  return execute(state, await load(header, keysFor(state, command, input)), chance, command, input)
}
