import { countText } from '../core/text/format'

export const travelTimeText = (days: number): string => (days === 0 ? 'under a day' : countText(days, 'day'))
