// Everything that a change needs and launch does not: schemas, commands' machinery and the journal's sentences.
import { registry } from '@shared/campaign/registry'
import type { AnyRecord, RecordKey, State } from '@shared/campaign/state'
import type { Command } from '@shared/core/command'
import { execute, NotLoaded, type Outcome } from '@shared/core/execute'
import { type Archive, keyText } from '@shared/core/transaction'
import type { Header } from '../storage/database'
import { loadRecords } from '../storage/records'
import type { KnownShelves } from '../storage/shelves'
import { chance } from './chance'

export { sentence } from '@shared/journal/sentences'
export { saveStep, travel } from '../storage/history'

/** Runs a command, loading the archived records that it asks for. Nothing is saved. `known` spares saving a second read. */
export async function run<Input, Result>(
  header: Header,
  state: State,
  command: Command<Input, Result>,
  input: Input,
): Promise<Outcome<Result> & { known: KnownShelves }> {
  const known: KnownShelves = new Map()
  const loaded = new Map<string, AnyRecord | null>()
  const archive: Archive = (collection, id) => loaded.get(keyText(collection, id))
  const { journalPages } = state.campaign
  let wanted: readonly RecordKey[] = [
    ['journal', String(journalPages)],
    ['journal', String(journalPages + 1)],
    ...(command.loads?.(state, input) ?? []),
  ]
  for (;;) {
    const records = await loadRecords(header.id, wanted, known)
    wanted.forEach((key, index) => loaded.set(keyText(...key), records[index] ?? null))
    try {
      return { ...execute({ state, archive, chance, registry }, command, input), known }
    } catch (error) {
      if (!(error instanceof NotLoaded)) throw error
      wanted = error.keys
    }
  }
}
