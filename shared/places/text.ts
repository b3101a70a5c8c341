import { countText } from '../core/text/format'

export const travelTimeText = (days: number): string => (days === 0 ? 'under a day' : countText(days, 'day'))

export const arrivalText = (traveler: string, place: string): string => `${traveler} due at ${place}`
