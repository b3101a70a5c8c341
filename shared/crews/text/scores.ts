import { crewDr } from '../../arms/dr'
import type { Words } from '../../campaign/words'
import { numberText } from '../../core/text/format'
import type { CrewSheet, SheetScore } from '../sheet'
import type { DamageKind } from '../strength'
import { arithmeticText, damageArithmetic, damageText } from './terms'

export type Score = SheetScore | DamageKind | 'dr'

export const speedText = (speed: number): string => speed.toFixed(2)

export function scoreText(
  sheet: CrewSheet,
  score: Score,
  words: Words,
): { value: string; arithmetic: string } {
  if (score === 'dr')
    return {
      value: numberText(crewDr(sheet.condition)),
      arithmetic: sheet.condition.crew.dr === null ? 'average of those in action' : 'as typed in',
    }
  if (score === 'thrust' || score === 'swing')
    return { value: damageText(sheet[score]), arithmetic: damageArithmetic(sheet[score], words) }
  const number = (score === 'speed' ? speedText : numberText)(sheet[score].value)
  return {
    value: score === 'basicLift' ? `${number}\u00a0lb` : number,
    arithmetic: arithmeticText(sheet[score], words),
  }
}
