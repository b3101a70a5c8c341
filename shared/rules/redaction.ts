import type { Id } from '../model/fields'
import type { JournalLine, JournalPage } from '../model/journal'
import { type AnyRecord, assemble, type Collection, LIVE, type Records, type State } from '../model/state'
import { UNNAMED } from '../text/words'
import { mentions } from './collections'
import { censor, hiddenIds, isHiddenWith } from './secrets'

/** The campaign as players may see it. The player view, player PDFs and recaps all read this alone. */
export interface Redaction {
  state: State
  /** Redacts archived records in the same way. */
  records<Name extends Collection>(
    collection: Name,
    records: ReadonlyMap<Id, Records[Name]>,
  ): ReadonlyMap<Id, Records[Name]>
}

type Fields = Record<string, unknown>
const isFields = (value: unknown): value is Fields => typeof value === 'object' && value !== null

/** The fields that hold words a GM typed, and that players may read. */
const TYPED = new Set(['name', 'note', 'category', 'motivator', 'religion', 'text', 'effect'])
/** An item of a list is left out if one of these points at something hidden. */
const SUBJECTS = ['crewId', 'factionId', 'shipId']

export function redact(full: State): Redaction {
  const ids = hiddenIds(full)
  const censored = censor(full, ids, UNNAMED)

  const isSecretItem = (item: unknown): boolean =>
    isFields(item) && (item.hidden === true || SUBJECTS.some((field) => ids.has(item[field] as Id)))

  function scrub(value: unknown, field: string = '', owner: Fields = {}): unknown {
    if (typeof value === 'string') {
      if (field === 'notes' || (field === 'note' && owner.shared !== true)) return ''
      return TYPED.has(field) ? censored(value) : value
    }
    if (Array.isArray(value))
      return value.filter((item) => !isSecretItem(item)).map((item) => scrub(item, field))
    if (!isFields(value)) return value
    const scrubbed: Fields = {}
    for (const key in value) if (!ids.has(key)) scrubbed[key] = scrub(value[key], key, value)
    return scrubbed
  }

  const isPublicLine = ({ event }: JournalLine): boolean =>
    !mentions(event, ids) && !(event.kind === 'noteWritten' && !event.shared)

  function visible(collection: Collection, records: Iterable<AnyRecord>): AnyRecord[] {
    return [...records].flatMap((record) => {
      if (collection !== 'journal') return isHiddenWith(ids, record) ? [] : [scrub(record) as AnyRecord]
      return [scrub({ ...record, lines: (record as JournalPage).lines.filter(isPublicLine) }) as AnyRecord]
    })
  }

  return {
    state: assemble(scrub(full.campaign) as State['campaign'], LIVE, (name) =>
      visible(name, full[name].values()),
    ),
    records: <Name extends Collection>(collection: Name, records: ReadonlyMap<Id, Records[Name]>) =>
      new Map(visible(collection, records.values()).map((record) => [record.id, record as Records[Name]])),
  }
}
