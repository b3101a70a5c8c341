import { rosterOf } from '@shared/crews/roster'
import type { Crew } from '@shared/crews/schema'
import { useCampaign } from '@renderer/stores/campaign'
import { type Action, offeredAt, type Offers } from '@renderer/ui/actions'
import { openDialog } from '@renderer/ui/overlays'
import AwardDialog from '../AwardDialog.vue'
import DonateDialog from '../DonateDialog.vue'

export const award = (crew: Crew): Action => ({
  label: 'Award XP…',
  words: 'experience',
  run: () => openDialog(AwardDialog, { crew }),
})

export const donate = (crew: Crew): Action => ({
  label: 'Donate…',
  words: 'xp experience',
  why: !rosterOf(useCampaign().state, crew).some(({ xp }) => xp > 0) && 'No member has unspent XP.',
  run: () => openDialog(DonateDialog, { crew }),
})

export const offers: Offers = {
  crewActions: (crew) =>
    offeredAt(`/crews/${crew.id}?tab=Experience`, [
      award(crew),
      donate(crew),
      { label: 'Buy a boost or a technique', words: 'spend xp experience' },
    ]),
}
