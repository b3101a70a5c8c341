import type { Words } from '../../campaign/words'
import type { CrewTermKind, Derived, Term } from '../../core/terms'
import { addendText, countText, numberText } from '../../core/text/format'
import type { CrewDamage } from '../collective'
import type { CrewCondition } from '../condition'
import type { Hindrance } from '../quorum'

/** Writes one term, given the text of the terms before it. */
export type TermWriters<Kind extends string> = Record<
  Kind,
  (term: Term<Kind>, before: string, words: Words) => string
>

export const writeTerms = <Kind extends string>(
  writers: TermWriters<Kind>,
  terms: readonly Term<Kind>[],
  words: Words,
): string => terms.reduce((before, term) => writers[term.kind](term, before, words), '').trim()

const who = (term: Term<string>, words: Words): string => (term.id ? ` (${words.name(term.id)})` : '')
const bracketed = (text: string): string => (/ [+−] /.test(text) ? `(${text})` : text)
const mean = ({ value, times = 0 }: Term<string>): string =>
  `${numberText(value)} ÷ ${countText(times, 'head')}`

export const CREW_TERMS: TermWriters<CrewTermKind> = {
  highest: (term, _, words) => `${numberText(term.value)} highest${who(term, words)}`,
  slowest: (term, _, words) => `${numberText(term.value)} slowest${who(term, words)}`,
  average: (term) => `${mean(term)}${term.value % (term.times || 1) ? ', rounded down' : ''}`,
  exactAverage: mean,
  rosterHt: ({ value }) => `${numberText(value)} average HT`,
  rosterWill: ({ value }) => `${numberText(value)} average Will`,
  fixed: ({ value }) => `${numberText(value)} by house rule`,
  boost: ({ value }, before) => `${before} ${addendText(value)} trained`,
  assist: ({ value, times = 1 }, before) => `${before} ${addendText(value)} × ${numberText(times)} assisting`,
  lift: ({ value, times = 0 }) => `${numberText(value)} lb at ST ${numberText(times)}`,
  scale: ({ value }, before) => `${bracketed(before)} × ${value} scale`,
  speed: ({ value }) => `${numberText(value)} Basic Speed, rounded down,`,
  dodge: ({ value }, before) => `${before} ${addendText(value)}`,
  halved: (_, before) => `${bracketed(before)} ÷ 2 for wounds, rounded up`,
  own: (term, _, words) => `${numberText(term.value)}${who(term, words)}`,
  technique: ({ value, id }, before, words) => `${before} ${addendText(value)} ${words.name(id)}`,
  modifier: ({ value }, before) => `${before} ${addendText(value)} modifier`,
  belowZero: ({ value }, before) => `${before} ${addendText(value)} for HP below zero`,
}

export const arithmeticText = (derived: Derived, words: Words): string =>
  writeTerms(CREW_TERMS, derived.terms, words)

/** As the rulebook writes it: 1d×9, or (1d+1)×6. */
export function damageText({ dice, adds, multiplier }: Omit<CrewDamage, 'st'>): string {
  if (dice === 0) return '0'
  const base = `${dice}d${adds > 0 ? '+' : ''}${adds || ''}`
  return multiplier === 1 ? base : `${adds ? `(${base})` : base}×${multiplier}`
}

/** `extra` is the part of the adds that a weapon or a technique gives. */
export function damageArithmetic(damage: CrewDamage, words: Words, extra?: Derived): string {
  const bare = damageText({ ...damage, adds: damage.adds - (extra?.value ?? 0), multiplier: 1 })
  const steps = [
    `${bare} at ST ${arithmeticText(damage.st, words)}`,
    extra && arithmeticText(extra, words),
    damage.multiplier !== 1 && `× ${damage.multiplier} scale`,
  ]
  return steps.filter(Boolean).join(', ')
}

export function scaleText({ baseScale, scale }: CrewCondition): string {
  if (!baseScale) return 'Not a crew'
  return scale ? `${scale.name} ×${scale.modifier}` : 'Teamwork broken'
}

export function scaleArithmetic({ baseScale, heads, depleted, wounded }: CrewCondition): string {
  if (!baseScale) return 'A crew needs two heads or more'
  const steps = [depleted && 'half or fewer in action', wounded && 'HP under half'].filter(Boolean)
  return [
    `${countText(heads, 'head')} make ${baseScale.name}`,
    ...steps.map((why) => `one step down for ${why}`),
  ].join('; ')
}

export function hindranceText(hindrance: Hindrance): string {
  if (hindrance.kind === 'noQuorum')
    return `It takes ${countText(hindrance.needed, 'head')} to act, and ${numberText(hindrance.taking)} take part.`
  if (hindrance.kind === 'tooTired')
    return `That costs ${numberText(hindrance.cost)} FP, and the crew has ${numberText(hindrance.left)}.`
  if (hindrance.kind === 'noSkillBase') return `Choose the attribute that ${hindrance.skill} is based on.`
  if (hindrance.kind === 'noActions')
    return `${countText(hindrance.heads, 'head has', 'heads have')} too few actions left this round.`
  return {
    notACrew: 'It takes two heads to make a crew.',
    teamworkBroken: 'Teamwork is broken: members roll on their own scores.',
    noCohesion: 'No majority is giving the crew an action, so it is not operating as a crew.',
    owesRolls: 'Settle what the crew owes first: it may not be fit to act.',
    nobody: 'Nobody is taking part.',
    exhausted: 'The crew has no FP left.',
    noMotivator: 'A gathering needs a powerful motivator to act as one.',
    fleeing: 'The crew is fleeing.',
    dissolved: 'The crew has dissolved.',
    dead: 'The crew is dead.',
    destroyed: 'The crew was destroyed.',
  }[hindrance.kind]
}
