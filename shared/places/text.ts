import { numberText } from '../core/text/format'

export const travelTimeText = (days: number): string =>
  days === 0 ? 'under a day' : `${numberText(days)} ${days === 1 ? 'day' : 'days'}`
