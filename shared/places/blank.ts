import type { Id } from '../core/fields'
import { SECRET } from '../players/kinds'
import type { Place } from './schema'

export const blankPlace = (id: Id, name: string): Place => ({
  id,
  name,
  kind: '',
  parentId: null,
  holderId: null,
  ...SECRET,
  notes: '',
})
