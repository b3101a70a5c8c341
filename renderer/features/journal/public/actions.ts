import { Play, ScrollText } from '@lucide/vue'
import { startSession } from '@shared/campaign/commands/campaign'
import { useCampaign } from '@renderer/stores/campaign'
import { type Action, offeredAt, type Offers } from '@renderer/ui/actions'
import { openDialog } from '@renderer/ui/overlays'

export const nextSession = (): Action => ({
  label: `Start session ${useCampaign().state.campaign.session + 1}`,
  icon: Play,
  words: 'new game',
  run: () => useCampaign().act(startSession, null),
})

export const recapOf = (session: number): Action => ({
  label: `Recap of session ${session}…`,
  icon: ScrollText,
  words: 'copy markdown story summary',
  run: () => openDialog(import('../RecapDialog.vue'), { session }),
})

export const offers: Offers = {
  actions: ({ campaign: { session } }) =>
    offeredAt(
      '/journal',
      [
        { label: 'New journal note', at: '/journal?do=note' },
        nextSession(),
        recapOf(session),
        session > 1 && recapOf(session - 1),
      ],
      'Journal',
    ),
}
