import { actAsCrew } from '@shared/encounter/commands/actions'
import { callForCollapseRoll, splitUp } from '@shared/encounter/commands/injury'
import { editCrew } from '@shared/crews/commands/crews'
import type { CrewCondition } from '@shared/crews/condition'
import { barToSplitting, isMoot } from '@shared/encounter/prompts'
import { useCampaign } from '@renderer/stores/campaign'
import type { MenuEntry } from '@renderer/ui/overlays'

/** What a crew can do, in an encounter or out of one, that has no button of its own. */
export function crewEntries(condition: CrewCondition): (MenuEntry | false)[] {
  const { act } = useCampaign()
  const { id: crewId, fearless, muster } = condition.crew
  const narrated = condition.techniques.filter(({ effect }) => effect === null)
  const failing = !isMoot(condition, { kind: 'collapse' })
  return [
    ...narrated.map(({ id, name }) => ({
      label: `Use ${name}`,
      run: () => act(actAsCrew, { crewId, techniqueId: id, actions: 1 }),
    })),
    failing && !muster && { label: 'Roll against collapse', run: () => act(callForCollapseRoll, { crewId }) },
    !barToSplitting(condition) && { label: 'Split into individuals', run: () => act(splitUp, { crewId }) },
    {
      label: fearless ? 'No longer fearless' : 'Mark as fearless',
      run: () => act(editCrew, { crewId, fields: { fearless: !fearless } }),
    },
  ]
}
