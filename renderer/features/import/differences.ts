import { attackDamageText } from '@shared/arms/text'
import { SCORE_KEYS, type ScoreKey } from '@shared/formats/drafts'
import type { Person } from '@shared/crews/personSchema'
import { nameKey } from '@shared/core/lists'
import { maxHpOf, moveOf, speedOf, willOf } from '@shared/crews/member'
import { numberText } from '@shared/core/text/format'
import { SCORE_LABELS } from '@shared/crews/text/labels'

export const scoresOf = (person: Person): Record<ScoreKey, number> => ({
  ...person,
  will: willOf(person),
  hp: maxHpOf(person),
  speed: speedOf(person),
  move: moveOf(person),
})

type Listed = { name: string; text: string }

const marked = (name: string, ...marks: (string | false | null)[]): Listed => {
  const shown = marks.filter(Boolean).join(', ')
  return { name, text: shown ? `${name} (${shown})` : name }
}

export const listsOf = (
  person: Person,
): Record<'Languages' | 'Cultures' | 'Skills' | 'Attacks' | 'Disadvantages', Listed[]> => ({
  Languages: person.languages.map(({ name, level, withheld }) =>
    marked(name, level !== 'native' && level, withheld && 'withheld'),
  ),
  Cultures: person.cultures.map(({ name, withheld }) => marked(name, withheld && 'withheld')),
  Skills: person.skills.map(({ name, level }) => ({ name, text: `${name} ${numberText(level)}` })),
  Attacks: person.attacks.map((attack) => ({
    name: attack.name,
    text: `${attack.name}${attack.level === null ? '' : ` ${attack.level}`}, ${attackDamageText(attack)}`,
  })),
  Disadvantages: person.disadvantages.map(({ name, selfControl, stress }) =>
    marked(name, selfControl !== null && String(selfControl), stress && 'under stress'),
  ),
})

function listChanges(before: Listed[], after: Listed[]): string[] {
  const had = new Map(before.map(({ name, text }) => [nameKey(name), text]))
  const has = new Set(after.map(({ name }) => nameKey(name)))
  return [
    ...after.flatMap(({ name, text }) => {
      const old = had.get(nameKey(name))
      return old === text ? [] : [old ? `${old} → ${text}` : `Gains ${text}`]
    }),
    ...before.filter(({ name }) => !has.has(nameKey(name))).map(({ text }) => `Loses ${text}`),
  ]
}

/** What an import changes about someone, as "ST 12 → 13" and "Gains French". */
export function differences(before: Person, after: Person): string[] {
  const [was, is] = [scoresOf(before), scoresOf(after)]
  const old = Object.values(listsOf(before))
  return [
    ...(before.name === after.name ? [] : [`${before.name} → ${after.name}`]),
    ...SCORE_KEYS.filter((key) => was[key] !== is[key]).map(
      (key) => `${SCORE_LABELS[key]} ${numberText(was[key])} → ${numberText(is[key])}`,
    ),
    ...Object.values(listsOf(after)).flatMap((items, at) => listChanges(old[at] ?? [], items)),
  ]
}
