import type { State } from '../campaign/state'
import type { Words } from '../campaign/words'
import { sum } from '../core/lists'
import { succeeded } from '../core/successRoll'
import type { SuccessRoll } from '../core/successRollSchema'
import { addendText, chanceText, numberText } from '../core/text/format'
import { successChanceText, verdictText } from '../core/text/successRoll'
import { isFrightRoll } from '../encounter/kinds'
import { ROLL_LABELS } from '../encounter/text/rolls'
import type { JournalEvent } from '../journal/schema'
import { chanceAt } from '../ships/morale/save'
import { triggerName } from '../ships/text/morale'

/** A roll against a target, to be read from across a table. */
export interface ListedRoll {
  who: string
  what: string
  /** Empty if only the total was typed in. */
  faces: number[]
  /** What is added to the dice, if anything. */
  adds: string
  total: string
  against: string
  odds: string
  verdict: string
  isSuccess: boolean
}

type Result = Omit<ListedRoll, 'who' | 'what'>

const threeDice = (result: SuccessRoll, fright: boolean): Result => ({
  faces: result.roll.faces,
  adds: '',
  total: numberText(result.roll.total),
  against: numberText(result.target),
  odds: successChanceText(result.target, fright),
  verdict: verdictText(result),
  isSuccess: succeeded(result),
})

function d20(
  { face, dc, margin }: Record<'face' | 'dc' | 'margin', number>,
  modifier: number,
  naturals: boolean,
): Result {
  return {
    faces: [face],
    adds: modifier ? addendText(modifier) : '',
    total: numberText(face + modifier),
    against: `DC ${dc}`,
    odds: chanceText(chanceAt({ naturals }, modifier, dc)),
    verdict: `${margin < 0 ? 'Failure' : 'Success'} by ${numberText(Math.abs(margin))}`,
    isSuccess: margin >= 0,
  }
}

/** Null for a line that is no such roll. `event` must already be fit for the players. */
export function rollOf(event: JournalEvent, { name }: Words, { campaign }: State): ListedRoll | null {
  switch (event.kind) {
    case 'crewRolled': {
      const what = event.skill ?? ROLL_LABELS[event.roll]
      return { who: name(event.crewId), what, ...threeDice(event.result, isFrightRoll(event.roll)) }
    }
    case 'attackRolled': {
      const what = `${event.weapon} at ${name(event.personId ?? event.targetId)}`
      return { who: name(event.memberId ?? event.crewId), what, ...threeDice(event.result, false) }
    }
    case 'moraleSaved':
    case 'surrenderChecked': {
      const what = 'row' in event ? triggerName(event.row) : 'Surrender check'
      const modifier = sum(event.terms, ({ value }) => value)
      return { who: name(event.personId), what, ...d20(event, modifier, campaign.rules.morale.naturals) }
    }
    case 'stationChecked': {
      const { face, dc, station, shipId } = event
      const modifier = event.bonus + event.modifier
      if (dc === null) return null
      const result = d20({ face, dc, margin: face + modifier - dc }, modifier, false)
      return { who: name(shipId), what: `${station} check`, ...result }
    }
    default:
      return null
  }
}
