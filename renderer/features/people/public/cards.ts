import { listText } from '@shared/core/text/format'
import { relationsOf } from '@shared/people/contacts'
import ClockLines from '@renderer/features/factions/public/ClockLines.vue'
import type { RecordCards } from '@renderer/ui/recordCards'

export const cards: RecordCards = {
  npcs: {
    address: ({ id }) => `/people/${id}`,
    view: ClockLines,
    facts({ id, occupation, factionId, placeId }, state) {
      const crewsAs = (relation: string): string =>
        listText(
          relationsOf(state, id).flatMap((each) =>
            each.relation === relation ? (state.crews.get(each.crewId)?.name ?? []) : [],
          ),
        )
      return {
        Occupation: occupation,
        Faction: state.factions.get(factionId ?? '')?.name,
        Place: state.places.get(placeId ?? '')?.name,
        'Ally of': crewsAs('ally'),
        'Enemy of': crewsAs('enemy'),
      }
    },
  },
}
