import { whole } from '../core/fields'
import { MOST_SEGMENTS } from './kinds'

export const strength = whole('Strength', 3, 30)
const segments = whole('The number of segments', 0, MOST_SEGMENTS)

export const goalRules = {
  factionStrength: strength,
  successFills: segments,
  greatMargin: whole('The margin', 1, 30),
  greatFills: segments,
  criticalFills: segments,
  criticalEmpties: segments,
  jobSegments: whole('The number of segments', 1, MOST_SEGMENTS),
}
