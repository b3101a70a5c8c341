import { LIMITS } from '../../core/limits'
import { refuse } from '../../core/refusal'
import { numberText } from '../../core/text/format'
import { parseSkill } from '../../crews/skills'
import { SCORE_LABELS } from '../../crews/text/labels'
import { distinct, type SkillDraft } from '../drafts'
import { quote } from '../quote'
import { checkLength, tidyName } from '../text'
import { isBlank } from './cells'

// Skills in one cell: Guns/TL9 (Rifle) 14; Stealth-12; Star Lore 13 (IQ)

const ITEM = /(?:"[^"]*"|\([^()]*\)|[^,;|\n])+/g

function readSkill(written: string): SkillDraft {
  const item = checkLength(tidyName(written), LIMITS.nameLength * 3)
  const { name, level, attribute } = parseSkill(item.replace(/ ?\((\d+)\)$/, ' $1'))
  return {
    name: checkLength(/^".+"$/.test(name) ? name.slice(1, -1).replaceAll('""', '"') : name),
    level: level ?? refuse(`${quote(item)} has no level. Write a skill like “Stealth 12”.`),
    attribute,
  }
}

export function readSkills(cell: string): SkillDraft[] {
  if (/^(none|n\/a)$/i.test(cell)) return []
  const items = checkLength(cell, LIMITS.textLength).match(ITEM) ?? []
  return distinct(items.filter((item) => !isBlank(item)).map(readSkill), ({ level }) => level)
}

export function writeSkills(skills: readonly SkillDraft[]): string {
  const written = skills.map(({ name, level, attribute }) => {
    const isPlain = /^[^",;|()]*(\([^"()]*\))?$/.test(name) && !/[:=–-]$/.test(name)
    const shown = isPlain ? name : `"${name.replaceAll('"', '""')}"`
    return `${shown} ${numberText(level)}${attribute ? ` (${SCORE_LABELS[attribute]})` : ''}`
  })
  return written.join('; ')
}
