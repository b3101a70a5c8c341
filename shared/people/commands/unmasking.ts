// What the players would learn from the loss of an NPC's record.
import type { Change } from '../../campaign/state'
import type { Id } from '../../core/fields'
import { byAge } from '../../core/lists'
import { referencesIn } from '../../core/references'
import { refuse } from '../../core/refusal'
import type { Transaction } from '../../core/transaction'
import { crewVisibility } from '../../crews/family'
import { linksIn } from '../../notes/markdown/links'
import { withoutSecrets } from '../../notes/markdown/secrets'
import { getPage } from '../../notes/stored'
import { namedIn } from '../../players/visibility'
import { trueNameOnRoster } from '../npcs'
import type { Npc } from '../schema'

/** Only their record keeps their name and face from the players, who read an Open crew's roster. */
export function mustNotBeUnmasked(tx: Transaction, npc: Npc): void {
  const row = tx.find('people', npc.memberId ?? '')
  if (!row) return
  const crew = byAge(tx.all('crews')).find(
    (each) =>
      crewVisibility(tx.state, each) === 'open' &&
      each.members.some(({ personId }) => tx.get('people', personId).name === row.name),
  )
  if (!crew) return
  const isSecret = npc.visibility === 'secret'
  const hidesName = trueNameOnRoster(tx.state, npc) && (isSecret || npc.coverName.trim())
  if (hidesName || (isSecret && row.portraitId && row.portraitId === npc.portraitId))
    refuse(
      `The players would then see who ${npc.name} is, on the roster of ${crew.name}. Reveal them, or delete that row, first.`,
    )
}

/** Whether a record links to one of `ids` outside the GM's notes, unshared notes and secret passages. */
function linksOpenly(value: unknown, ids: ReadonlySet<Id>): boolean {
  if (typeof value === 'string')
    return value.includes('[[') && linksIn(withoutSecrets(value)).some(({ id }) => id && ids.has(id))
  if (typeof value !== 'object' || value === null) return false
  const isShared = 'shared' in value && value.shared
  return Object.entries(value).some(
    ([field, each]) => field !== 'notes' && (field !== 'note' || isShared) && linksOpenly(each, ids),
  )
}

const PLACES: Partial<Record<Change['collection'], string>> = {
  journal: 'the journal',
  ledger: 'a ledger',
  standingHistory: 'a crew’s standing',
}

/** Of the records changed so far, the first in which the players could see that it named one of `ids`. */
export function placeThatTells(tx: Transaction, ids: ReadonlySet<Id>): string | undefined {
  const named = namedIn(tx.before)
  for (const { collection, id, before } of tx.changes) {
    // A merge hides the relations itself.
    if (!before || collection === 'contacts' || named.get(id)?.visibility === 'secret') continue
    const references = referencesIn(tx.registry.schemas[collection], before)
    if (!references.some((each) => ids.has(each.id)) && !linksOpenly(before, ids)) continue
    const page = collection === 'pageTexts' ? getPage(tx, id) : undefined
    if (page?.visibility === 'secret') continue
    const name = page?.name ?? named.get(id)?.record.name
    return PLACES[collection] ?? (name ? `“${name}”` : 'a shared text')
  }
  return undefined
}
