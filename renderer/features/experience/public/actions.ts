import { numberText } from '@shared/core/text/format'
import { BOOSTS, type Boost } from '@shared/crews/kinds'
import { SCORE_LABELS } from '@shared/crews/text/labels'
import { buyBoost } from '@shared/experience/commands/experience'
import type { Experience } from '@shared/experience/schema'
import { experienceOf, unspentXp } from '@shared/experience/xp'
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

export function boostAction(experience: Experience, boost: Boost): Action {
  const { state, act } = useCampaign()
  const [cost, unspent] = [state.campaign.rules.xpCosts[boost], unspentXp(experience)]
  return {
    label: `Buy +1 ${SCORE_LABELS[boost]}`,
    words: 'boost',
    why: cost > unspent && `It costs ${numberText(cost)} XP, and the crew has ${numberText(unspent)}.`,
    run: () => act(buyBoost, { crewId: experience.id, boost }),
  }
}

export const offers: Offers = {
  crewActions: (crew, state) =>
    offeredAt(`/crews/${crew.id}?tab=Experience`, [
      award(crew),
      donate(crew),
      learn(crew),
      { label: 'See the boosts', words: 'buy spend xp experience' },
      ...BOOSTS.map((boost) => ({ ...boostAction(experienceOf(state, crew.id), boost), needsVerb: true })),
    ]),
}
