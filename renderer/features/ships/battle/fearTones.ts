import type { Fear } from '@shared/model/shipKinds'

export const FEAR_TONES: Record<Fear, string> = { shaken: 'warn', frightened: 'bad', panicked: 'bad' }
