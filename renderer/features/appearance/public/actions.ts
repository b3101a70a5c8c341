import { Shirt } from '@lucide/vue'
import { appearanceOf, mustPitch } from '@shared/appearance/appearance'
import { setStyle } from '@shared/appearance/commands/appearance'
import type { Crew } from '@shared/crews/schema'
import { useCampaign } from '@renderer/stores/campaign'
import { type Action, type Offer, offeredAt, type Offers } from '@renderer/ui/actions'
import { openDialog } from '@renderer/ui/overlays'
import LookDialog from '../LookDialog.vue'
import { impressionDialog } from './impression'

export const temporaryLook = (crew: Crew): Action => ({
  label: 'Temporary look…',
  icon: Shirt,
  words: 'disguise',
  run: () => openDialog(LookDialog, { crew }),
})

const takeUp = ({ id: crewId }: Crew, style: { id: string; name: string }): Offer => ({
  label: `Change the style to ${style.name}`,
  words: 'style appearance dress',
  needsVerb: true,
  run: () => useCampaign().act(setStyle, { crewId, styleId: style.id }),
})

export const offers: Offers = {
  crewActions: (crew, state) =>
    offeredAt(`/crews/${crew.id}?tab=Appearance`, [
      { label: 'Compare the styles', words: 'change appearance gizmo' },
      ...state.campaign.rules.styles
        .filter(({ id }) => id !== crew.styleId)
        .map((style) => takeUp(crew, style)),
      mustPitch(appearanceOf(state, crew).worn) && {
        label: 'Pitch for work…',
        run: () => impressionDialog(crew, 'pitch'),
      },
      { label: 'Memetics roll…', run: () => impressionDialog(crew, 'memetics') },
      temporaryLook(crew),
    ]),
}
