import { LIMITS } from '../../limits'
import { FLUENCIES, type Fluency } from '../../model/kinds'
import { refuse } from '../../refusal'
import { distinct, fluencyRank } from '../drafts'
import type { CultureDraft, LanguageDraft } from '../drafts'
import { quote } from '../quote'
import { checkLength, tidyName } from '../text'
import { isBlank } from './cells'

// A list in one cell: English; French (broken, withheld); "Chinese, Classical"

const ITEM = /(?:"[^"]*"|\([^()]*\)|[^,;|/\n，、；])+/g
const MARKS =
  /\(((?:[ ,;/]*(?:native|fluent|accented|broken|withheld))+) *\)$|[:-] *(native|accented|broken)$/i
const NOTHING = /^(none|n\/a)$/i

function readItems(cell: string): { name: string; marks: string }[] {
  if (isBlank(cell) || NOTHING.test(cell)) return []
  return (checkLength(cell, LIMITS.textLength).match(ITEM) ?? []).flatMap((written) => {
    const item = checkLength(tidyName(written), LIMITS.nameLength * 3)
    const marks = MARKS.exec(item)
    const bare = item.slice(0, marks?.index).trim()
    const name = /^".*"$/.test(bare) ? bare.slice(1, -1).replaceAll('""', '"').trim() : bare
    if (marks && !name) refuse(`${quote(item)} has no name before it.`)
    return name ? [{ name: checkLength(name), marks: marks?.[0].toLowerCase() ?? '' }] : []
  })
}

function withheldIn(marks: string): { withheld?: true } {
  return marks.includes('withheld') ? { withheld: true } : {}
}

export function readLanguages(cell: string): LanguageDraft[] {
  const languages = readItems(cell).map(({ name, marks }) => ({
    name,
    level: FLUENCIES.findLast((level) => marks.includes(level)) ?? 'native',
    ...withheldIn(marks),
  }))
  return distinct(languages, fluencyRank)
}

export function readCultures(cell: string): CultureDraft[] {
  return distinct(readItems(cell).map(({ name, marks }) => ({ name, ...withheldIn(marks) })))
}

export function writeNameList(items: { name: string; level?: Fluency; withheld?: boolean }[]): string {
  const written = items.map(({ name, level = 'native', withheld }) => {
    const isPlain =
      !/[",;|/()，、；]/.test(name) && !MARKS.test(name) && !NOTHING.test(name) && !isBlank(name)
    const marks = [...(level === 'native' ? [] : [level]), ...(withheld ? ['withheld'] : [])].join(', ')
    return (isPlain ? name : `"${name.replaceAll('"', '""')}"`) + (marks && ` (${marks})`)
  })
  return written.join('; ')
}
