import { ATTRIBUTES } from '@shared/model/kinds'
import type { CrewSheet, SheetScore } from '@shared/rules/sheet'
import type { DamageKind } from '@shared/rules/strength'
import { numberText } from '@shared/text/format'
import { SCORE_LABELS } from '@shared/text/labels'
import { arithmeticText, damageArithmetic, damageText } from '@shared/text/terms'
import type { Words } from '@shared/text/words'
import type { Block, Figure } from '../../sheet'

export type Score = SheetScore | DamageKind

const LABELS: Record<Score, string> = {
  ...SCORE_LABELS,
  speed: 'Basic Speed',
  dodge: 'Dodge',
  basicLift: 'Basic Lift',
  thrust: 'Thrust',
  swing: 'Swing',
  psionic: 'Psionic attack',
}
const SECONDARY: Score[] = ['speed', 'move', 'dodge', 'basicLift', 'thrust', 'swing', 'psionic']

export function scoreBlocks(fill: (score: Score) => Omit<Figure, 'label'>): Block[] {
  const figure = (score: Score): Figure => ({ label: LABELS[score], ...fill(score) })
  return [
    { kind: 'figures', figures: ATTRIBUTES.map(figure), large: true },
    { kind: 'figures', figures: SECONDARY.map(figure) },
  ]
}

export const crewScores = (sheet: CrewSheet, words: Words): Block[] =>
  scoreBlocks((score) =>
    score === 'thrust' || score === 'swing'
      ? { value: damageText(sheet[score]), note: damageArithmetic(sheet[score], words) }
      : {
          value: `${numberText(sheet[score].value)}${score === 'basicLift' ? '\u00a0lb' : ''}`,
          note: arithmeticText(sheet[score], words),
        },
  )
