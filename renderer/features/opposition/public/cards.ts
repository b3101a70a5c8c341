import { listText } from '@shared/core/text/format'
import { armsText, squadText } from '@shared/opposition/text'
import type { RecordCards } from '@renderer/ui/recordCards'

export const cards: RecordCards = {
  preparedEncounters: {
    address: () => '/encounter',
    facts: ({ crews, squads }, state) => ({
      Crews: listText([
        ...crews.flatMap(({ crewId }) => state.crews.get(crewId)?.name ?? []),
        ...squads.map((squad) => squadText(state, squad)),
      ]),
    }),
  },
  crewTemplates: {
    address: () => '/encounter',
    facts: (template) => ({ Arms: armsText(template, 'regular') }),
  },
}
