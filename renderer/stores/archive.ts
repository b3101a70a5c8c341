import { computed, type ComputedRef, onScopeDispose, shallowRef, watch } from 'vue'
import type { Id } from '@shared/core/fields'
import type { AnyRecord, Records } from '@shared/campaign/state'
import type { ArchivedCollection } from '@shared/campaign/collections'
import { loadByPrefix, loadRecords } from '../storage/records'
import { reportError } from '../ui/toasts'
import { useCampaign } from './campaign'

/** Some ids, or every id that starts so. A fund's ledger pages start with its id and a period. */
export type Wanted = readonly Id[] | { prefix: string }

type Found<Name extends ArchivedCollection> = ReadonlyMap<Id, Records[Name]>

async function load(
  campaignId: Id,
  collection: ArchivedCollection,
  wanted: Wanted,
): Promise<Map<Id, AnyRecord>> {
  const records =
    'prefix' in wanted
      ? await loadByPrefix(campaignId, collection, wanted.prefix)
      : await loadRecords(
          campaignId,
          wanted.map((id) => [collection, id]),
        )
  return new Map(records.flatMap((record) => (record ? [[record.id, record]] : [])))
}

function visible<Name extends ArchivedCollection>(
  collection: Name,
  records: ReadonlyMap<Id, AnyRecord>,
): Found<Name> {
  const found = records as Found<Name>
  return useCampaign().redaction?.records(collection, found) ?? found
}

/** Reads archived records once, as the present view may see them. */
export async function readArchive<Name extends ArchivedCollection>(
  collection: Name,
  wanted: Wanted,
): Promise<Found<Name>> {
  const campaign = useCampaign()
  return visible(
    collection,
    await campaign.enqueue(() => load(campaign.state.campaign.id, collection, wanted)),
  )
}

/** Archived records that stay current through every change and undo. Null until they first load. */
export function useArchive<Name extends ArchivedCollection>(
  collection: Name,
  wanted: () => Wanted,
): ComputedRef<Found<Name> | null> {
  const campaign = useCampaign()
  const held = shallowRef<{ wanted: Wanted; records: ReadonlyMap<Id, AnyRecord> } | null>(null)

  watch(
    () => JSON.stringify(wanted()),
    () => {
      const now = wanted()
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
        if (after) next.set(id, after)
        else next.delete(id)
      }
      held.value = { wanted, records: next }
    }),
  )

  return computed(() => held.value && visible(collection, held.value.records))
}
