import { LIMITS } from '@shared/core/limits'
import { wholeWithin } from '@renderer/features/encounter/public/amounts'

export const squadSize = wholeWithin(1, LIMITS.headsInRow)
