import { computed, type ComputedRef, onScopeDispose, shallowRef, watch } from 'vue'
import type { Id } from '@shared/core/fields'
import type { Records } from '@shared/campaign/state'
import type { ArchivedCollection } from '@shared/campaign/collections'
import { loadByPrefix, loadRecords } from '../storage/records'
import { reportError } from '../ui/toasts'
import { useCampaign } from './campaign'

/** Some ids, or every id that starts so. A fund's ledger pages start with its id and a period. */
export type Wanted = readonly Id[] | { prefix: string }

type Found<Name extends ArchivedCollection> = ReadonlyMap<Id, Records[Name]>

const isNothing = (wanted: Wanted): boolean => 'length' in wanted && wanted.length === 0

async function load<Name extends ArchivedCollection>(
  campaignId: Id,
  collection: Name,
  wanted: Wanted,
): Promise<Found<Name>> {
  const records =
    'prefix' in wanted
      ? await loadByPrefix(campaignId, collection, wanted.prefix)
      : await loadRecords(
          campaignId,
          wanted.map((id) => [collection, id]),
        )
  return new Map(records.flatMap((record) => (record ? [[record.id, record as Records[Name]]] : [])))
}

/** Reads archived records once. */
export async function readArchive<Name extends ArchivedCollection>(
  collection: Name,
  wanted: Wanted,
): Promise<Found<Name>> {
  const campaign = useCampaign()
  return campaign.enqueue(() => load(campaign.state.campaign.id, collection, wanted))
}

/** Archived records that stay current through every change and undo. Null until they first load. */
export function useArchive<Name extends ArchivedCollection>(
  collection: Name,
  wanted: () => Wanted,
): ComputedRef<Found<Name> | null> {
  const campaign = useCampaign()
  const held = shallowRef<{ wanted: Wanted; records: Found<Name> } | null>(null)

  watch(
    () => JSON.stringify(wanted()),
    (_, before) => {
      const now = wanted()
      // Most texts have no picture, and so need no second drawing. Later, an earlier read may still be on its way.
      if (before === undefined && isNothing(now))
        return void (held.value = { wanted: now, records: new Map() })
      // In turn with changes, so that none can slip between this read and the listener below.
      campaign
        .enqueue(async () => {
          held.value = { wanted: now, records: await load(campaign.state.campaign.id, collection, now) }
        })
        .catch(reportError)
    },
    { immediate: true },
  )

  onScopeDispose(
    campaign.onChanges((changes) => {
      if (!held.value) return
      const { wanted, records } = held.value
      const isWanted = (id: Id): boolean =>
        'prefix' in wanted ? id.startsWith(wanted.prefix) : wanted.includes(id)
      const mine = changes.filter((change) => change.collection === collection && isWanted(change.id))
      if (mine.length === 0) return
      const next = new Map(records)
      for (const { id, after } of mine) {
        if (after) next.set(id, after as Records[Name])
        else next.delete(id)
      }
      held.value = { wanted, records: next }
    }),
  )

  return computed(() => held.value?.records ?? null)
}
