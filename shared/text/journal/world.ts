import type { worldEvents } from '../../model/events/world'
import type { Sentences } from './define'

export const worldSentences: Sentences<typeof worldEvents> = {}
