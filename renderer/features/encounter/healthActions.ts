import { BatteryLow, Brain, Crosshair, HeartPulse } from '@lucide/vue'
import type { Component } from 'vue'
import type { CrewCondition } from '@shared/crews/condition'
import { tireCrew } from '@shared/encounter/commands/injury'
import { recoverCrew } from '@shared/encounter/commands/recovery'
import { barToReforming } from '@shared/encounter/recovery'
import { useCampaign } from '@renderer/stores/campaign'
import { integer } from '@renderer/stores/codecs'
import type { Action } from '@renderer/ui/actions'
import { askNumber } from '@renderer/ui/askNumber'
import { openDialog } from '@renderer/ui/overlays'
import { focusOwed } from './focusOwed'
import HitDialog from './HitDialog.vue'
import RecoverDialog from './RecoverDialog.vue'
import StressDialog from './StressDialog.vue'

/** What changes a crew's HP, FP or SP. */
export function healthActions(condition: CrewCondition): Action[] {
  const { act, dispatch } = useCampaign()
  const { id: crewId, name, status } = condition.crew

  async function harm(dialog: Component): Promise<void> {
    await openDialog(dialog, { condition })
    await focusOwed(crewId)
  }

  const tire = (): Promise<void> =>
    askNumber({
      title: `Fatigue for ${name}`,
      label: 'FP spent',
      hint: 'At 0 FP the crew can take no collective action.',
      actionLabel: 'Spend FP',
      codec: integer,
      initial: 1,
      save: (points: number) => dispatch(tireCrew, { crewId, points }),
    })

  const actions: Action[] = [
    {
      label: 'Hit…',
      icon: Crosshair,
      words: 'damage wound hp',
      why: condition.roster.length === 0 && 'The crew has nobody to hit.',
      run: () => harm(HitDialog),
    },
    { label: 'Stress…', icon: Brain, words: 'sp', run: () => harm(StressDialog) },
    { label: 'Fatigue…', icon: BatteryLow, words: 'fp', run: tire },
    {
      label: 'Recover…',
      icon: HeartPulse,
      words: 'heal rest',
      run: () => openDialog(RecoverDialog, { condition }),
    },
  ]
  if (status !== 'active')
    actions.push({
      label: 'Re-form',
      why: barToReforming(condition),
      run: () => act(recoverCrew, { crewId, reform: true }),
    })
  return actions
}
