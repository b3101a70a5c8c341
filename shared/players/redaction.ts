import { type Collection, LIVE } from '../campaign/collections'
import { type AnyRecord, assemble, type Records, type State } from '../campaign/state'
import { UNNAMED } from '../campaign/words'
import type { Id } from '../core/fields'
import { mentions } from '../core/lists'
import type { JournalLine, JournalPage } from '../journal/schema'
import type { Entry } from '../money/ledgerSchema'
import { type Books, openBooks } from '../money/upkeep/books'
import { censor } from './censor'
import { hiddenIds, isHiddenWith } from './secrets'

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
const TYPED = new Set([
  'name',
  'note',
  'category',
  'motivator',
  'religion',
  'text',
  'effect',
  'skill',
  'against',
])
/** The GM's own bookkeeping, and what stands in for it. */
const BLANKS = new Map<string, unknown>([
  ['notes', ''],
  ['source', null],
  ['withdrawnNotes', []],
])
/** An item of a list is left out if one of these points at something hidden. */
const SUBJECTS = ['crewId', 'factionId', 'shipId']
/** That one of these changed is itself a hint of a secret. */
const PRIVATE_FIELDS = ['notes', 'hidden', 'visibility', 'contacts']

export function redact(full: State): Redaction {
  const ids = hiddenIds(full)
  const censored = censor(full, ids, UNNAMED)

  const isSecretItem = (item: unknown): boolean =>
    isFields(item) && (item.hidden === true || SUBJECTS.some((field) => ids.has(item[field] as Id)))

  const isSecretCause = (field: string, value: unknown): boolean => field === 'cause' && mentions(value, ids)

  function scrubText(text: string, field: string, owner: Fields): string {
    if (field === 'note' && owner.shared !== true) return ''
    // An entry's category is its bill's, and often that bill's very name.
    const { kind, subjectId = '' } = (owner.origin as Entry['origin']) ?? {}
    if (field === 'category' && (kind === 'bill' || kind === 'arrears') && ids.has(subjectId)) return ''
    return TYPED.has(field) ? censored(text) : text
  }

  function scrub(value: unknown, field: string = '', owner: Fields = {}): unknown {
    if (BLANKS.has(field)) return BLANKS.get(field)
    if (typeof value === 'string') return scrubText(value, field, owner)
    // A scale's name says nothing of a hidden crew that shares it.
    if (field === 'scales') return value
    if (Array.isArray(value))
      return value.filter((item) => !isSecretItem(item)).map((item) => scrub(item, field))
    if (!isFields(value)) return value
    const scrubbed: Fields = {}
    for (const key in value)
      if (!ids.has(key) && !isSecretCause(key, value[key])) scrubbed[key] = scrub(value[key], key, value)
    return scrubbed
  }

  const withdrawn = new Set(full.campaign.withdrawnNotes)

  function publicLines(line: JournalLine): JournalLine[] {
    const { event } = line
    if ('partyIds' in event) {
      const partyIds = event.partyIds.filter((id) => !ids.has(id))
      return partyIds.length > 0 ? [{ ...line, event: { ...event, partyIds } }] : []
    }
    if (mentions(event, ids) || ('field' in event && PRIVATE_FIELDS.includes(event.field))) return []
    if (event.kind === 'noteWritten') return event.shared ? [line] : []
    return 'note' in event && withdrawn.has(event.note)
      ? [{ ...line, event: { ...event, shared: false } }]
      : [line]
  }

  /** A fight that only hidden parties take part in is hidden too. */
  function isSecretFight(record: AnyRecord): boolean {
    const parties = 'combatants' in record ? record.combatants : []
    return parties.length > 0 && parties.every(isSecretItem)
  }

  function visible(collection: Collection, records: Iterable<AnyRecord>): AnyRecord[] {
    return [...records].flatMap((record) => {
      if (collection === 'journal')
        return [scrub({ ...record, lines: (record as JournalPage).lines.flatMap(publicLines) }) as AnyRecord]
      return isHiddenWith(ids, record) || isSecretFight(record) ? [] : [scrub(record) as AnyRecord]
    })
  }

  /** Keeps a hidden record's figures, and none of its words. */
  function masked<Item extends Fields & { id: Id }>(record: Item): Item {
    if (!ids.has(record.id)) return scrub(record) as Item
    return scrub(
      Object.fromEntries(Object.entries(record).map(([key, value]) => [key, TYPED.has(key) ? '' : value])),
    ) as Item
  }

  const maskedBooks = (books: Books): Books => ({
    ...books,
    bills: books.bills.map((each) => ({ ...each, bill: masked(each.bill) })),
    investments: books.investments.map(masked),
    debts: books.debts.map(masked),
    arrears: books.arrears.map(masked),
    renewals: books.renewals.map((each) => ({ ...each, license: masked(each.license) })),
  })
  let books: Books[] | undefined

  return {
    state: {
      ...assemble(scrub(full.campaign) as State['campaign'], LIVE, (name) =>
        visible(name, full[name].values()),
      ),
      wholeBooks: () =>
        (books ??= openBooks(full)
          .filter(({ fundId }) => !ids.has(fundId))
          .map(maskedBooks)),
    },
    records: <Name extends Collection>(collection: Name, records: ReadonlyMap<Id, Records[Name]>) =>
      new Map(visible(collection, records.values()).map((record) => [record.id, record as Records[Name]])),
  }
}
