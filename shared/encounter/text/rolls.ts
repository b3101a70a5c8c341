import type { Words } from '../../campaign/words'
import { groupBy, sum } from '../../core/lists'
import { headsText, listText, signedText } from '../../core/text/format'
import type { Heads } from '../../crews/heads'
import type { Technique } from '../../experience/schema'
import type { BonusKind, InjuryLine, OwedByEach, OwedCheck, RollKind, StressCause } from '../kinds'

export const ROLL_LABELS: Record<
  RollKind | BonusKind | OwedCheck | OwedByEach | 'extraDamage' | 'share',
  string
> = {
  st: 'ST',
  dx: 'DX',
  iq: 'IQ',
  ht: 'HT',
  will: 'Will',
  fright: 'Fright Check',
  psionic: 'Psionic attack',
  dodge: 'Dodge',
  specialist: 'Specialist',
  basicLift: 'Lift',
  thrust: 'Thrust',
  swing: 'Swing',
  damage: 'Damage',
  openingFright: 'Fright Check as combat opens',
  woundFright: 'Fright Check under half HP',
  routFright: 'Fright Check under a third of HP',
  collapse: 'HT against collapse',
  dissolve: 'HT against dissolving',
  survival: 'HT to survive',
  selfControl: 'Self-control',
  panic: 'Individual Fright Checks',
  extraDamage: 'Extra damage',
  share: 'Share out the damage',
}

/** Each completes "The crew …". */
export const LINE_TEXTS: Record<InjuryLine, string> = {
  half: 'is under half HP, and drops a scale',
  third: 'is under a third of its HP: Move, defenses and rolls are halved',
  zero: 'is at 0 HP or less, and rolls HT each round',
  dissolving: 'is at −1 × HP, and may dissolve',
  death: 'is at −5 × HP',
  destruction: 'is at −10 × HP',
}

export const STRESS_LABELS: Record<StressCause, string> = {
  fright: 'A failed Fright Check',
  neural: 'A neural attack',
  psionic: 'A psionic attack',
  focus: 'Focusing under stress',
  other: 'Other strain',
}

export function effectText({ effect }: Pick<Technique, 'effect'>): string {
  if (!effect) return 'The GM applies its effect'
  if (effect.kind === 'bonus') return `${signedText(effect.value)} to ${ROLL_LABELS[effect.roll]}`
  return effect.kind === 'highestWill'
    ? 'Uses the highest Will'
    : 'Enemies make a Fright Check as combat opens'
}

export const MOST_NAMES = 12

/** "Ada and Riot police ×3". Rows that were split from one another read as one. */
export function peopleText(people: readonly Heads[], words: Words): string {
  const named = [...groupBy(people, ({ personId }) => words.name(personId))]
  return listText(
    named.map(([name, rows]) =>
      headsText(
        name,
        sum(rows, ({ heads }) => heads),
      ),
    ),
    MOST_NAMES,
  )
}

/** "12:05". */
export const clockText = (seconds: number): string =>
  `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`
