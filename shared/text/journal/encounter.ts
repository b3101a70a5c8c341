import type { encounterEvents } from '../../model/events/encounter'
import type { Sentences } from './define'

export const encounterSentences: Sentences<typeof encounterEvents> = {}
