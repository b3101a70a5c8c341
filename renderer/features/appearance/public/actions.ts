import { Shirt } from '@lucide/vue'
import { appearanceOf, mustPitch } from '@shared/appearance/appearance'
import type { Crew } from '@shared/crews/schema'
import { type Action, offeredAt, type Offers } from '@renderer/ui/actions'
import { openDialog } from '@renderer/ui/overlays'
import LookDialog from '../LookDialog.vue'
import { impressionDialog } from './impression'

export const temporaryLook = (crew: Crew): Action => ({
  label: 'Temporary look…',
  icon: Shirt,
  words: 'disguise',
  run: () => openDialog(LookDialog, { crew }),
})

export const offers: Offers = {
  crewActions: (crew, state) =>
    offeredAt(`/crews/${crew.id}?tab=Appearance`, [
      { label: 'Change the style', words: 'appearance gizmo' },
      mustPitch(appearanceOf(state, crew).worn) && {
        label: 'Pitch for work…',
        run: () => impressionDialog(crew, 'pitch'),
      },
      { label: 'Memetics roll…', run: () => impressionDialog(crew, 'memetics') },
      temporaryLook(crew),
    ]),
}
