import { parseInteger } from './number'

const COUNT_LAST = /^(?<name>.*\S)(?: ?× ?| [xX] ?)(?<count>\d[\d,]*)$/
const COUNT_IN_BRACKETS = /^(?<name>.*\S) \([×xX] ?(?<count>\d[\d,]*)\)$/
const COUNT_FIRST = /^(?<count>\d[\d,]*)(?: ?× ?| ?[xX] )(?<name>\S.*)$/

/** Reads "Riot police ×109", "Riot police (x109)" or "109x Riot police". Any other text is a name alone. */
export function splitHeadcount(text: string): { name: string; count?: number } {
  const line = text.trim().replace(/\s+/g, ' ')
  const { name, count } =
    (COUNT_LAST.exec(line) ?? COUNT_IN_BRACKETS.exec(line) ?? COUNT_FIRST.exec(line))?.groups ?? {}
  return name && count ? { name, count: parseInteger(count) } : { name: text.trim() }
}

export const parseNameAndCount = (text: string): { name: string; count: number } => ({
  count: 1,
  ...splitHeadcount(text),
})
