import type { Id } from '@shared/core/fields'
import { byName } from '@shared/core/lists'
import { useCampaign } from '@renderer/stores/campaign'
import { namedOptions, type Option, withNone } from '@renderer/ui/options'

/** Every faction after a choice for none, and the chosen one even if this view cannot see it. */
export function factionOptions(chosenId: Id | null, none: string = 'No faction'): Option<Id | null>[] {
  const { state, words } = useCampaign()
  const unseen =
    chosenId && !state.factions.has(chosenId) ? [{ id: chosenId, name: words.name(chosenId) }] : []
  return withNone(none, namedOptions([...byName(state.factions.values()), ...unseen]))
}
