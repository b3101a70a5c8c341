import type { WholeCampaign } from '../../campaign/state'
import type { Command } from '../../core/command'
import type { Id } from '../../core/fields'
import { groupBy } from '../../core/lists'
import { refuse } from '../../core/refusal'
import type { Transaction } from '../../core/transaction'
import { blankCrew } from '../../crews/blank'
import type { EntryDraft } from '../../formats/drafts'
import { type NewEntry, postMany } from '../../money/commands/post'
import { importMembers, type MemberImport } from './members'
import { unpackCrew } from './unpack'

export interface Import {
  /** Where members and entries go: a crew's id, or the name of a new one. */
  into: { crewId: Id } | { name: string }
  members: readonly MemberImport[]
  entries: readonly EntryDraft[]
  /** The contents of crew files, each of which becomes a crew of its own. */
  crews: readonly WholeCampaign[]
}

export function tallyOf({ members, entries }: Import): Record<'added' | 'updated' | 'entries', number> {
  const updated = members.filter(({ personIds }) => personIds.length > 0).length
  return { added: members.length - updated, updated, entries: entries.length }
}

function entryOf({ cents, category, note, shared = false, fileMonth }: EntryDraft): NewEntry {
  return { cents, category, note, shared, ...(fileMonth !== undefined && { fileMonth }) }
}

function importRows(tx: Transaction, order: Import): Id {
  const { into, members, entries } = order
  const crewId = 'crewId' in into ? into.crewId : tx.put('crews', blankCrew(tx.newId(), into.name.trim())).id
  tx.log({ kind: 'rowsImported', crewId, ...tallyOf(order) })
  importMembers(tx, crewId, members)
  const months = [...groupBy(entries, (entry) => entry.month ?? tx.month)]
  if (months.some(([month]) => month > tx.month))
    refuse('Some entries are dated in a month that has not begun.')
  if (months.length > 0)
    postMany(
      tx,
      crewId,
      months.map(([month, drafts]) => [month, drafts.map(entryOf)]),
    )
  return crewId
}

/** Everything in an import's preview, as one step. Gives the first crew that it made or added to. */
export const commitImport: Command<Import, Id> = {
  run(tx, order) {
    const hasRows = order.members.length + order.entries.length > 0
    const crewIds = [
      ...(hasRows ? [importRows(tx, order)] : []),
      ...order.crews.map((contents) => unpackCrew(tx, contents)),
    ]
    return crewIds[0] ?? refuse('There is nothing to import.')
  },
}
