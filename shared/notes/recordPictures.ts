// The pictures in the GM's notes on records, which no declared reference holds.
import { LIVE } from '../campaign/collections'
import type { State } from '../campaign/state'
import type { Id } from '../core/fields'
import { picturesIn } from './markdown/pictures'

export const picturesInNotes = (record?: object | null): Id[] =>
  record && 'notes' in record && typeof record.notes === 'string' && record.notes.includes('](picture:')
    ? picturesIn(record.notes).map(({ id }) => id)
    : []

export const picturesInRecords = (state: State): Id[] =>
  [state.campaign, ...LIVE.flatMap((name): object[] => [...state[name].values()])].flatMap(picturesInNotes)
