import type { Id } from '../core/fields'
import { SECRET } from '../players/kinds'
import type { Npc } from './schema'

export const blankNpc = (id: Id, name: string): Npc => ({
  id,
  name,
  occupation: '',
  portraitId: null,
  factionId: null,
  placeId: null,
  scores: null,
  memberId: null,
  ...SECRET,
  notes: '',
})
