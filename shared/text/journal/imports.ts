import type { importEvents } from '../../model/events/imports'
import type { Sentences } from './define'

export const importSentences: Sentences<typeof importEvents> = {}
