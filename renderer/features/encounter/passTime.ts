import { passCombatTime } from '@shared/encounter/commands/encounter'
import { useCampaign } from '@renderer/stores/campaign'
import { integer } from '@renderer/stores/codecs'
import { askNumber } from '@renderer/ui/askNumber'

export function passTime(): Promise<void> {
  return askNumber({
    title: 'Let combat go on',
    label: 'Minutes',
    hint: 'Every crew loses 1 FP for each full 10 minutes that it has fought.',
    actionLabel: 'Pass time',
    codec: integer,
    initial: 10,
    save: (minutes: number) => useCampaign().dispatch(passCombatTime, { minutes }),
  })
}
