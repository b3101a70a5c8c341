import { parseInteger } from './number'

/** Reads "Riot police ×109" or "Riot police x109" as a name and a count. Any other text is one person's name. */
export function parseNameAndCount(text: string): { name: string; count: number } {
  const [, name, count] = /^(.*\S)(?:\s*×\s*|\s+x\s?)(\d[\d,]*)$/.exec(text.trim().slice(0, 1000)) ?? []
  return name && count ? { name, count: parseInteger(count) } : { name: text.trim(), count: 1 }
}
