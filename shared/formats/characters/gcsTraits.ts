import { FLUENCIES, type Fluency } from '../../model/kinds'
import type { CharacterDraft } from '../drafts'
import { enabledRows, filled, isContainer } from './gcsRows'
import type { GcsRow } from './gcsRows'

type Traits = Pick<CharacterDraft, 'languages' | 'cultures' | 'disadvantages'> & { others: number }

/** The X of "Language: X" or "Language (X)"; empty for a bare "Language", and null for any other trait. */
function subjectOf(name: string, trait: string): string | null {
  if (!name.toLowerCase().startsWith(trait)) return null
  const rest = name.slice(trait.length).trim()
  if (rest === '' || /^(:|[-–—] )/.test(rest)) return rest.slice(1).trim()
  if (!rest.startsWith('(')) return null
  return (/^\(([^()]*)\)/.exec(rest)?.[1] ?? rest.slice(1).replace(/\)$/, '')).trim()
}

function bestFluency(text: string): Fluency | undefined {
  return FLUENCIES.findLast((fluency) => text.toLowerCase().includes(fluency))
}

/** Speech counts first. A language that is only read has its written level. */
function fluencyOf(row: GcsRow, name: string): Fluency {
  const modifiers = enabledRows(row.modifiers, 'traits').map((modifier) =>
    filled(row, `${modifier.name ?? ''} ${modifier.local_notes ?? modifier.notes ?? ''}`),
  )
  const about = (use: RegExp): string => modifiers.filter((modifier) => use.test(modifier)).join(' ')
  return (
    bestFluency(about(/spoken/i)) ??
    bestFluency(about(/written/i)) ??
    bestFluency(modifiers.join(' ')) ??
    bestFluency(`${name} ${row.local_notes ?? row.notes ?? ''}`) ??
    (about(/spoken|written/i) ? 'broken' : 'native')
  )
}

export function readGcsTraits(tree: unknown): Traits {
  const traits: Traits = { languages: [], cultures: [], disadvantages: [], others: 0 }
  for (const row of enabledRows(tree, 'traits')) {
    const name = filled(row, row.name)
    const language = subjectOf(name, 'language')
    const culture = subjectOf(name, 'cultural familiarity')
    if (row.cr) traits.disadvantages.push({ name, selfControl: row.cr })
    else if (isContainer(row) && !language && !culture) continue
    else if (language !== null)
      traits.languages.push({
        name: language.replace(/\((native|accented|broken)\)$/i, ''),
        level: fluencyOf(row, name),
      })
    else if (culture !== null) traits.cultures.push({ name: culture })
    else traits.others++
  }
  return traits
}
