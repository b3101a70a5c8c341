import { groupBy, nameKey } from '../../core/lists'
import type { CharacterDraft, DisadvantageDraft, LanguageDraft } from '../drafts'
import { fluencyIn, splitMarks } from '../fluency'
import { withDetail } from './character'
import { enabledRows, filled, type GcsRow, isContainer, notesOf } from './gcsRows'

type Traits = Pick<CharacterDraft, 'languages' | 'cultures' | 'disadvantages'> & { others: number }

const LANGUAGE = /^(native )?language/i
const CULTURE = /^cultural familiarity/i

const modifiersOf = (row: GcsRow): GcsRow[] =>
  enabledRows(row.modifiers, 'traits').filter((modifier) => !isContainer(modifier))

/** The X of "Language: X" or "Language (X)"; empty for a bare "Language", and null for any other trait. */
function subjectOf(name: string, trait: RegExp): string | null {
  if (!trait.test(name)) return null
  const rest = name.replace(trait, '').trim()
  if (rest === '' || /^(:|[-–—] )/.test(rest)) return rest.slice(1).trim()
  if (!rest.startsWith('(')) return null
  const [, inside, after] = /^\(([^()]*)\)(?: *: *(.+))?/.exec(rest) ?? []
  if (inside === undefined) return rest.slice(1).replace(/\)$/, '').trim()
  return after ? withDetail(after, inside) : inside.trim()
}

/** A trait under any name is a language if it says how well it is spoken or written. */
function languageIn(row: GcsRow, title: string): LanguageDraft | null {
  const modifiers = modifiersOf(row).map((each) => `${filled(each, each.name)} ${notesOf(each)}`)
  const isGraded = modifiers.some((each) => /^(spoken|written)\W+(none|broken|accented|native)\b/i.test(each))
  const subject = subjectOf(title, LANGUAGE) ?? (isGraded ? title.replace(/^[^:]*:/, '') : null)
  if (subject === null) return null
  const { name, marks } = splitMarks(subject)
  const stated = [modifiers.join(';'), marks, splitMarks(title).marks, notesOf(row)].map(fluencyIn)
  return { name, level: stated.find(Boolean) ?? (isGraded ? 'broken' : 'native') }
}

/** Two traits called "Phobia" differ only in a modifier or in the start of their notes. */
function toldApart(rows: GcsRow[]): DisadvantageDraft[] {
  const keyOf = (row: GcsRow): string => nameKey(filled(row, row.name))
  const namesakes = groupBy(rows, keyOf)
  return rows.map((row) => {
    const details = [
      notesOf(row).split(/[;.\n]/)[0] ?? '',
      ...modifiersOf(row).map((each) => filled(each, each.name)),
    ]
    const detail = details.filter((each) => each && each.length <= 40).join(', ')
    return {
      name: withDetail(filled(row, row.name), namesakes.get(keyOf(row))?.length === 1 ? '' : detail),
      selfControl: row.cr ?? 0,
    }
  })
}

export function readGcsTraits(tree: unknown): Traits {
  const rows = enabledRows(tree, 'traits')
  const disadvantages = toldApart(rows.filter(({ cr }) => cr))
  const traits: Traits = { languages: [], cultures: [], disadvantages, others: 0 }
  for (const row of rows.filter(({ cr }) => !cr)) {
    const title = filled(row, row.name)
    const language = languageIn(row, title)
    const culture = subjectOf(title, CULTURE)
    if (isContainer(row) && !language?.name && !culture) continue
    if (language) traits.languages.push(language)
    else if (culture !== null) traits.cultures.push({ name: splitMarks(culture).name })
    else traits.others++
  }
  return traits
}
