import type { z } from 'zod'
import { LIMITS } from '../../core/limits'
import { refuse } from '../../core/refusal'
import { countText } from '../../core/text/format'
import { ATTRIBUTES } from '../../crews/kinds'
import { SCORE_LABELS } from '../../crews/text/labels'
import type { CharacterDraft, GearDraft, ScoreKey, SkillDraft } from '../drafts'
import { checkScore, distinct, fluencyRank, STORED_SCORES } from '../drafts'
import { quote } from '../quote'
import { readAttacks, type WrittenAttack } from './arms'
import { checkLength, tidyName, withoutExtension } from '../text'

const PRIMARY: ScoreKey[] = ['st', 'dx', 'iq', 'ht']

export function shaped<Shape>(schema: z.ZodType<Shape>, value: unknown, part: string): Shape {
  const parsed = schema.safeParse(value)
  if (parsed.success) return parsed.data
  return refuse(
    `This character's ${part} cannot be read. Open it in the program that made it and save it again.`,
  )
}

export function withDetail(name: string, detail: string): string {
  return detail ? `${name} (${detail})` : name
}

/** The attribute in a difficulty such as "dx/h". Perception and techniques have none that a crew uses. */
export function attributeOf(difficulty: string): SkillDraft['attribute'] {
  return ATTRIBUTES.find((attribute) => difficulty.toLowerCase().startsWith(`${attribute}/`)) ?? null
}

/** Nothing for an item without a class. A class may be written "LC3", or carry a footnote's mark. */
export function gearOf(name: string, legality: string, quantity: number): GearDraft[] {
  if (/^(\W*|n\/a|none)$/i.test(legality)) return []
  return [{ name, lc: Number(/^ *(?:LC:? ?)?(\d)(?: ?\[\d\]|[ *†‡]*)$/i.exec(legality)?.[1]), quantity }]
}

export function unusedParts(counts: Record<string, number>): string[] {
  const parts = Object.entries(counts).flatMap(([part, count]) => (count > 0 ? [countText(count, part)] : []))
  return parts.length > 0 ? [`Not used by a crew sheet: ${parts.join(', ')}.`] : []
}

/** Holds what a character program stored to what a roster can keep, and says what did not fit. */
export function finishCharacter(
  raw: Omit<CharacterDraft, 'attacks'> & { attacks: WrittenAttack[] },
  fileName: string,
): CharacterDraft {
  const leftOut: string[] = []
  const scores: CharacterDraft['scores'] = {}
  if (PRIMARY.every((key) => raw.scores[key] === undefined))
    refuse('This character has no ST, DX, IQ or HT. Open it in the program that made it and save it again.')
  for (const key of STORED_SCORES) {
    const stored = raw.scores[key]
    if (stored === undefined) {
      leftOut.push(`The file has no ${SCORE_LABELS[key]}, so it takes its default.`)
      continue
    }
    scores[key] = checkScore(key, Math.max(0, key === 'speed' ? stored : Math.floor(stored)))
    if (scores[key] !== stored) leftOut.push(`${SCORE_LABELS[key]} ${stored} is read as ${scores[key]}.`)
  }

  if (raw.scores.dr !== undefined) scores.dr = checkScore('dr', Math.max(0, Math.floor(raw.scores.dr)))
  const arms = readAttacks(raw.attacks)

  function kept<Item extends { name: string }>(
    items: Item[],
    what: string,
    flaw?: (item: Item) => string,
  ): Item[] {
    return items.flatMap((item) => {
      const name = tidyName(item.name)
      const reason = !name || /^@[^@]*@$/.test(name) ? 'its name is not filled in' : flaw?.(item)
      if (reason) leftOut.push(`${name ? `${what} ${quote(name)}` : what}: ${reason}.`)
      else if (name.length > LIMITS.nameLength)
        leftOut.push(`${what} ${quote(name)}: the end of its long name.`)
      return reason ? [] : [{ ...item, name: name.slice(0, LIMITS.nameLength) }]
    })
  }
  const within = (value: number, least: number, most: number): boolean =>
    Number.isInteger(value) && value >= least && value <= most

  return {
    name: checkLength(tidyName(raw.name)) || withoutExtension(fileName) || 'Unnamed',
    fileId: raw.fileId.slice(0, LIMITS.nameLength),
    scores,
    languages: distinct(kept(raw.languages, 'Language'), fluencyRank),
    cultures: distinct(kept(raw.cultures, 'Culture')),
    skills: distinct(
      kept(raw.skills, 'Skill', ({ level }) =>
        within(level, 0, LIMITS.score) ? '' : 'it has no usable level',
      ),
      ({ level }) => level,
    ),
    disadvantages: distinct(
      kept(raw.disadvantages, 'Disadvantage', ({ selfControl }) =>
        within(selfControl, 1, 18) ? '' : `${selfControl} is not a self-control number`,
      ),
      ({ selfControl }) => -selfControl,
    ),
    gear: kept(raw.gear, 'Gear', ({ lc, quantity }) => {
      if (!within(lc, 0, 4)) return 'its legality class is not one of 0 to 4'
      return within(quantity, 1, LIMITS.headsInRow) ? '' : `its quantity is ${quantity}`
    }),
    attacks: arms.attacks,
    portrait: raw.portrait,
    leftOut: [...leftOut, ...arms.leftOut, ...raw.leftOut],
  }
}
