import type { Fear } from '@shared/ships/kinds'

export const FEAR_TONES: Record<Fear, string> = { shaken: 'warn', frightened: 'bad', panicked: 'bad' }
