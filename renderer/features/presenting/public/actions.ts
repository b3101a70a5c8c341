import { Dices } from '@lucide/vue'
import { rollInSecret } from '@shared/players/commands/secrets'
import { useCampaign } from '@renderer/stores/campaign'
import type { Offers } from '@renderer/ui/actions'
import { showToPlayers } from './presenting'

export const offers: Offers = {
  actions: ({ campaign: { secretRolls } }) => [
    {
      label: secretRolls ? 'Roll openly' : 'Roll in secret',
      icon: Dices,
      words: 'dice secret hidden players',
      run: () => useCampaign().act(rollInSecret, { on: !secretRolls }),
    },
  ],
  crewActions: ({ id }) => [showToPlayers({ path: 'crews', id })],
}
