import type { moneyEvents } from '../../model/events/money'
import type { Sentences } from './define'

export const moneySentences: Sentences<typeof moneyEvents> = {}
