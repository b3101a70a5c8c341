import type { Words } from '../../campaign/words'
import { numberText } from '../../core/text/format'
import type { CrewCondition } from '../../crews/condition'
import { asHeads } from '../../crews/heads'
import { victimsOf } from '../prompts'
import type { Owed } from '../schema'
import { peopleText, ROLL_LABELS } from './rolls'

export interface PromptText {
  title: string
  /** What hangs on the answer. */
  stakes: string
}

export function promptText(owed: Owed, condition: CrewCondition, words: Words): PromptText {
  const { kind } = owed
  if (kind === 'line' || kind === 'breakdown') return { title: '', stakes: '' }
  if (kind === 'flee') return { title: 'The crew’s nerve fails', stakes: 'It flees if it is able to.' }
  if (kind === 'victims')
    return { title: 'Who suffers', stakes: peopleText(asHeads(victimsOf(condition, owed.personIds)), words) }
  if (kind === 'dodge' || kind === 'damage') {
    const { attackerId, personId, weapon } = owed.blow
    const hit = `${words.name(attackerId)} hit ${words.name(personId ?? condition.crew.id)} (${weapon}).`
    return { title: ROLL_LABELS[kind], stakes: kind === 'dodge' ? `${hit} A success avoids it.` : hit }
  }
  if (kind === 'share')
    return {
      title: ROLL_LABELS.share,
      stakes: `${numberText(owed.points)} damage comes off members’ own HP.`,
    }

  const { frightStress } = condition.rules
  const stress = frightStress > 0 ? ` and loses ${numberText(frightStress)} SP` : ''
  const fearless = condition.crew.fearless ? ' Even a fearless crew makes this one.' : ''
  const stakes = {
    openingFright: `A terrifying enemy. On a failure the crew is frightened${stress}. Skip it for allies and the mindless.`,
    woundFright: `On a failure the crew takes 1d more damage${stress}.`,
    routFright: `On a failure the crew flees${stress}.${fearless}`,
    extraDamage: 'The failed Fright Check costs the crew 1d more HP.',
    collapse: 'On a failure the member with the lowest HT collapses.',
    dissolve: 'HP is at −1 × its maximum. On a failure the crew dissolves.',
    survival: 'The crew is dead. Each member who fails their own HT roll dies with it.',
    selfControl: 'SP is at half or less. Whoever fails gives in to their disadvantage.',
    panic: 'SP is gone, and so is the crew. Each member rolls their own Will.',
  }
  return { title: ROLL_LABELS[kind], stakes: stakes[kind] }
}
