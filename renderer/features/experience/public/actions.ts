import { rosterOf } from '@shared/crews/roster'
import type { Crew } from '@shared/crews/schema'
import { useCampaign } from '@renderer/stores/campaign'
import { type Action, offeredAt, type Offers } from '@renderer/ui/actions'
import { openDialog } from '@renderer/ui/overlays'
import AwardDialog from '../AwardDialog.vue'
import DonateDialog from '../DonateDialog.vue'
import TechniqueDialog from '../TechniqueDialog.vue'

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

export const learn = (crew: Crew): Action => ({
  label: 'Learn a technique…',
  words: 'buy spend xp experience',
  run: () => openDialog(TechniqueDialog, { crew }),
})

export const offers: Offers = {
  crewActions: (crew) =>
    offeredAt(`/crews/${crew.id}?tab=Experience`, [
      award(crew),
      donate(crew),
      learn(crew),
      { label: 'Buy a boost', words: 'spend xp experience' },
    ]),
}
