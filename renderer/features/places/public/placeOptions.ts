import type { Id } from '@shared/core/fields'
import { byName } from '@shared/core/lists'
import { useCampaign } from '@renderer/stores/campaign'
import { type Option, withNone } from '@renderer/ui/options'

/** Every place after a choice for none. Each says what it lies in, since many a town has a "Market". */
export function placeOptions(none: string, except?: ReadonlySet<Id | null>): Option<Id | null>[] {
  const { places } = useCampaign().state
  const options = byName(places.values())
    .filter(({ id }) => !except?.has(id))
    .map(({ id, name, parentId }) => ({
      value: id,
      label: parentId ? `${name}, ${places.get(parentId)?.name}` : name,
    }))
  return withNone(none, options)
}
