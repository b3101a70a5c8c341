import type { Id } from '@shared/core/fields'
import type { Traveler } from '@shared/places/whereabouts'
import type { Option } from '@renderer/ui/options'

export const travelerOptions = (travelers: readonly Traveler[]): Option<Id>[] =>
  travelers.map((each) => ({ value: each.id, label: 'hull' in each ? `${each.name} (ship)` : each.name }))
