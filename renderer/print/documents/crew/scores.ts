import { ATTRIBUTES } from '@shared/crews/kinds'
import type { CrewSheet } from '@shared/crews/sheet'
import { SCORE_LABELS } from '@shared/crews/text/labels'
import { type Score, scoreText } from '@shared/crews/text/scores'
import type { Words } from '@shared/campaign/words'
import type { Block, Figure } from '../../sheet'

const LABELS: Record<Score, string> = {
  ...SCORE_LABELS,
  speed: 'Basic Speed',
  dodge: 'Dodge',
  basicLift: 'Basic Lift',
  thrust: 'Thrust',
  swing: 'Swing',
  psionic: 'Psionic attack',
}
const SECONDARY: Score[] = ['speed', 'move', 'dodge', 'dr', 'basicLift', 'thrust', 'swing', 'psionic']

export function scoreBlocks(fill: (score: Score) => Omit<Figure, 'label'>): Block[] {
  const figure = (score: Score): Figure => ({ label: LABELS[score], ...fill(score) })
  return [
    { kind: 'figures', figures: ATTRIBUTES.map(figure), large: true },
    { kind: 'figures', figures: SECONDARY.map(figure) },
  ]
}

export const crewScores = (sheet: CrewSheet, words: Words): Block[] =>
  scoreBlocks((score) => {
    const { value, arithmetic } = scoreText(sheet, score, words)
    return { value, note: arithmetic }
  })
