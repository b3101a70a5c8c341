import { ATTRIBUTES } from '../kinds'
import type { CrewSheet } from '../sheet'
import { SCORE_LABELS } from './labels'
import { type Score, scoreText } from './scores'
import type { Words } from '../../campaign/words'
import type { Figure } from '../../core/text/sheet'

const LABELS: Record<Score, string> = {
  ...SCORE_LABELS,
  speed: 'Basic Speed',
  dodge: 'Dodge',
  basicLift: 'Basic Lift',
  thrust: 'Thrust',
  swing: 'Swing',
  psionic: 'Psionic',
}
const SECONDARY: Score[] = ['speed', 'move', 'dodge', 'dr', 'basicLift', 'thrust', 'swing', 'psionic']

export interface ScoreFigures {
  major: Figure[]
  minor: Figure[]
}

export function scoreFigures(fill: (score: Score) => Omit<Figure, 'label'>): ScoreFigures {
  const figure = (score: Score): Figure => ({ label: LABELS[score], ...fill(score) })
  return { major: ATTRIBUTES.map(figure), minor: SECONDARY.map(figure) }
}

export const crewScores = (sheet: CrewSheet, words: Words): ScoreFigures =>
  scoreFigures((score) => {
    const { value, arithmetic } = scoreText(sheet, score, words)
    return { value, note: arithmetic }
  })
