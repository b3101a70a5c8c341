import type { shipEvents } from '../../model/events/ships'
import type { Sentences } from './define'

export const shipSentences: Sentences<typeof shipEvents> = {}
