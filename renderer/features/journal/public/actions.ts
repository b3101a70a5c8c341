import { Play } from '@lucide/vue'
import { startSession } from '@shared/campaign/commands/campaign'
import { useCampaign } from '@renderer/stores/campaign'
import { type Action, offeredAt, type Offers } from '@renderer/ui/actions'
import { openDialog } from '@renderer/ui/overlays'
import RecapDialog from '../RecapDialog.vue'

export const nextSession = (): Action => ({
  label: `Start session ${useCampaign().state.campaign.session + 1}`,
  icon: Play,
  words: 'new game',
  run: () => useCampaign().act(startSession, null),
})

export const offers: Offers = {
  actions: ({ campaign: { session } }) =>
    offeredAt(
      '/journal',
      [
        { label: 'New journal note', at: '/journal?do=note' },
        nextSession(),
        { label: 'Recap of this session…', words: 'copy', run: () => openDialog(RecapDialog, { session }) },
      ],
      'Journal',
    ),
}
