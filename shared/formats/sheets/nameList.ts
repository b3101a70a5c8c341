import { LIMITS } from '../../core/limits'
import { refuse } from '../../core/refusal'
import type { Fluency } from '../../crews/kinds'
import type { CultureDraft, LanguageDraft } from '../drafts'
import { distinct, fluencyRank } from '../drafts'
import { fluencyIn, splitMarks } from '../fluency'
import { quote } from '../quote'
import { checkLength, tidyName } from '../text'
import { isBlank } from './cells'

// A list in one cell: English; French (broken, withheld); "Chinese, Classical"

const ITEM = /(?:"[^"]*"|\([^()]*\)|\[[^[\]]*\]|[^,;|/\n，、；])+/g
/** No language has an "and" in its name, though a culture may. */
const AND = /("[^"]*"|\([^()]*\))|(?:^| )(?:and|&|\+) /g
/** A cost, as a character sheet has it: "English (native) [0]". */
const POINTS = /(?<=.) \[-?\d+\]$/
const NOTHING = /^(none|n\/a)$/i

const andsAsCommas = (cell: string): string => cell.replace(AND, (_, enclosed?: string) => enclosed ?? ',')

function readItems(cell: string): { name: string; marks: string }[] {
  if (isBlank(cell) || NOTHING.test(cell)) return []
  return (cell.match(ITEM) ?? []).flatMap((written) => {
    const item = checkLength(tidyName(written), LIMITS.nameLength * 3)
    const { name: bare, marks } = splitMarks(item.replace(POINTS, ''))
    const name = /^".*"$/.test(bare) ? bare.slice(1, -1).replaceAll('""', '"').trim() : bare
    if (marks && !name) refuse(`${quote(item)} has no name before it.`)
    return name ? [{ name: checkLength(name), marks }] : []
  })
}

function withheldIn(marks: string): { withheld?: true } {
  return marks.includes('withheld') ? { withheld: true } : {}
}

export function readLanguages(cell: string): LanguageDraft[] {
  const languages = readItems(andsAsCommas(checkLength(cell, LIMITS.textLength))).map(({ name, marks }) => ({
    name,
    level: fluencyIn(marks) ?? 'native',
    ...withheldIn(marks),
  }))
  return distinct(languages, fluencyRank)
}

export function readCultures(cell: string): CultureDraft[] {
  return distinct(
    readItems(checkLength(cell, LIMITS.textLength)).map(({ name, marks }) => ({
      name,
      ...withheldIn(marks),
    })),
  )
}

export function writeNameList(items: { name: string; level?: Fluency; withheld?: boolean }[]): string {
  const written = items.map(({ name, level = 'native', withheld }) => {
    const isPlain =
      !/[",;|/()[，、；]/.test(name) &&
      !splitMarks(name).marks &&
      andsAsCommas(`${name} `) === `${name} ` &&
      !NOTHING.test(name) &&
      !isBlank(name)
    const marks = [...(level === 'native' ? [] : [level]), ...(withheld ? ['withheld'] : [])].join(', ')
    return (isPlain ? name : `"${name.replaceAll('"', '""')}"`) + (marks && ` (${marks})`)
  })
  return written.join('; ')
}
