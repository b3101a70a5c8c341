import { actAsCrew } from '@shared/commands/encounter/actions'
import { callForCollapseRoll, splitUp } from '@shared/commands/encounter/injury'
import { editCrew } from '@shared/commands/crews/crews'
import type { CrewCondition } from '@shared/rules/condition'
import { barToSplitting, isMoot } from '@shared/rules/prompts'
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
