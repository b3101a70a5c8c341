import type { Attack } from '../arms/schema'
import { LIMITS } from '../core/limits'
import { nameKey } from '../core/lists'
import { refuse } from '../core/refusal'
import { numberText } from '../core/text/format'
import { type Attribute, ATTRIBUTES, FLUENCIES, type Fluency } from '../crews/kinds'
import { SCORE_LABELS } from '../crews/text/labels'

/** The scores that a character program stores. */
export const STORED_SCORES = [...ATTRIBUTES, 'hp', 'speed', 'move'] as const
/** A roster row's numbers. */
export const SCORE_KEYS = ['count', ...STORED_SCORES, 'lc', 'dr'] as const
export type ScoreKey = (typeof SCORE_KEYS)[number]

export interface LanguageDraft {
  name: string
  level: Fluency
  withheld?: boolean
}

export interface CultureDraft {
  name: string
  withheld?: boolean
}

export interface SkillDraft {
  name: string
  level: number
  attribute: Attribute | null
}

export interface DisadvantageDraft {
  name: string
  selfControl: number
}

export interface GearDraft {
  name: string
  lc: number
  quantity: number
}

/** Someone as a file tells of them. What the file does not say is absent, so a re-import leaves it alone. */
export interface MemberDraft {
  name: string
  scores: Partial<Record<ScoreKey, number>>
  languages?: LanguageDraft[]
  cultures?: CultureDraft[]
  skills?: SkillDraft[]
  disadvantages?: DisadvantageDraft[]
  attacks?: Attack[]
}

export interface CharacterDraft extends Required<MemberDraft> {
  /** The id in the file. Copies of a sheet share it, so it is only a hint at who this is. */
  fileId: string
  gear: GearDraft[]
  /** The image at its full size, in base64. */
  portrait: string | null
  leftOut: string[]
}

export interface EntryDraft {
  /** Null when the row names no month. */
  month: number | null
  /** The month that the file gave, where the import has moved it. */
  fileMonth?: number
  cents: number
  category: string
  note: string
  /** Whether the players may read the note. */
  shared?: boolean
}

const RANGES: Partial<Record<ScoreKey, [number, number]>> = { count: [1, LIMITS.headsInRow], lc: [0, 4] }

export function checkScore(key: ScoreKey, value: number): number {
  const [least, most] = RANGES[key] ?? [0, LIMITS.score]
  if (value < least || value > most)
    refuse(`${SCORE_LABELS[key]} is ${value}, but it runs from ${least} to ${numberText(most)}.`)
  return value
}

/** One item a name, in the first one's place; where `rank` differs, the highest wins. */
export function distinct<Item extends { name: string }>(
  items: Item[],
  rank: (item: Item) => number = () => 0,
): Item[] {
  const best = new Map<string, Item>()
  for (const item of items) {
    const rival = best.get(nameKey(item.name))
    if (!rival || rank(item) > rank(rival)) best.set(nameKey(item.name), item)
  }
  return [...best.values()]
}

export function fluencyRank({ level }: LanguageDraft): number {
  return FLUENCIES.indexOf(level)
}
