// Parts of an input that several subjects' moves share.
import { rosterOf } from '@shared/crews/roster'
import { VISIBILITIES } from '@shared/players/kinds'
import type { Picker } from './define'

export const crew = (pick: Picker) => ({ crewId: pick.id('crews') })
export const note = (pick: Picker) => ({ note: pick.text(), shared: pick.bool() })
export const secret = (pick: Picker) => ({
  name: pick.text(),
  notes: pick.text(),
  visibility: pick.oneOf([...VISIBILITIES, 'open', 'open'] as const),
  coverName: pick.bool() ? pick.text() : '',
  description: pick.text(),
})
export const someFaction = (pick: Picker) => pick.maybe(() => pick.id('factions'))
export const memberOf = (pick: Picker, crewId: string) =>
  pick.oneOf(rosterOf(pick.whole, pick.whole.crews.get(crewId)!)).id
