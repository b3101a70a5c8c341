import type { Id } from '../core/fields'
import { moneyText } from '../core/text/format'
import type { GameDate } from '../time/schema'
import { dateText, monthText } from '../time/text'
import { NAMED } from './collections'
import type { State } from './state'

/** Turns a campaign's ids and numbers into what the GM reads. */
export interface Words {
  /** The present name of anything that has one, deleted or not. */
  name(id: Id | null | undefined): string
  money(cents: number): string
  month(month: number): string
  date(date: GameDate): string
}

function nameOf(state: State, id: Id): string | undefined {
  for (const collection of NAMED) {
    const record = state[collection].get(id)
    if (record) return record.name
  }
  const isIt = (each: { id: Id }): boolean => each.id === id
  const style = state.campaign.rules.styles.find(isIt)
  if (style) return style.name
  for (const { techniques } of state.experience.values()) {
    const technique = techniques.find(isIt)
    if (technique) return technique.name
  }
  return undefined
}

export const UNNAMED = 'an unknown party'

export function wordsFor(state: State): Words {
  const { currency, calendar } = state.campaign
  return {
    name: (id) => (id ? nameOf(state, id) : undefined) ?? UNNAMED,
    money: (cents) => moneyText(cents, currency),
    month: (month) => monthText(calendar, month),
    date: (date) => dateText(calendar, date),
  }
}
