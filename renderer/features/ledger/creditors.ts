import type { Id } from '@shared/model/fields'
import { byName } from '@shared/rules/collections'
import { useCampaign } from '@renderer/stores/campaign'
import { namedOptions, type Option, withNone } from '@renderer/ui/options'

/** Every faction, and the present creditor even if this view cannot see it. */
export function creditorOptions(creditorId: Id | null): Option<Id | null>[] {
  const { state, words } = useCampaign()
  const unseen =
    creditorId && !state.factions.has(creditorId) ? [{ id: creditorId, name: words.name(creditorId) }] : []
  return withNone('No faction', namedOptions([...byName(state.factions.values()), ...unseen]))
}
