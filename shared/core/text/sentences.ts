import type { Words } from '../../campaign/words'
import type { EventShapes, EventsOf } from '../events'

/** One writer for each kind of event. */
export type Sentences<Shapes extends EventShapes> = {
  [Kind in keyof Shapes]: (event: EventsOf<Shapes>[Kind], words: Words) => string
}

/** Appends the GM's own note, which is empty when there is none or it is private. */
export const withNote = (sentence: string, note: string): string =>
  note ? `${sentence} “${note}”` : sentence
