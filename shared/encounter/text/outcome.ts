import type { Words } from '../../campaign/words'
import { countText, listText, numberText } from '../../core/text/format'
import { type CrewOutcome, type FightOutcome, isStillFighting } from '../outcome'
import { MOST_NAMES } from './rolls'

function lossText({ crewId, fielded, standing, dead }: CrewOutcome, words: Words): string {
  const deaths = dead > 0 ? ` (${numberText(dead)} dead)` : ''
  return `${words.name(crewId)} lost ${numberText(fielded - standing)} of ${countText(fielded, 'head')}${deaths}`
}

/** "The Magpies held the field. Guards lost 12 of 40 heads (3 dead)." Empty with no winner and no losses. */
export function outcomeText({ crews, winner }: FightOutcome, words: Words): string {
  const victors = crews.filter((each) => each.side === winner && isStillFighting(each))
  const losses = crews.filter((each) => each.standing < each.fielded).map((each) => lossText(each, words))
  return [
    victors.length > 0 &&
      `${listText(
        victors.map(({ crewId }) => words.name(crewId)),
        MOST_NAMES,
      )} held the field.`,
    losses.length > 0 && `${listText(losses, MOST_NAMES)}.`,
  ]
    .filter(Boolean)
    .join(' ')
}
