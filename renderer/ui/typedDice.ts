import { refuse } from '@shared/core/refusal'

/** The GM's physical dice, as a total or die by die. Undefined if nothing is typed. */
export function typedDice(text: string): number[] | undefined {
  if (/[^\d\s,;+]/.test(text)) refuse('Type whole numbers only: the total, or each die with spaces between.')
  return text.match(/\d+/g)?.map(Number)
}
