import { groupBy } from '../../core/lists'
import { addFear } from '../morale/fear'
import { type Hands, headcount, isActive } from '../morale/hands'
import { targetsOf } from '../morale/prompt'
import { marginOf, saveModifier } from '../morale/save'
import type { Resolver } from './commandSteps'
import { changeHands } from './fight'

/** `faces` has one d20 for each head, in roster order. */
export const resolveCrewSaves: Resolver<'crewSaves'> = (tx, situation, step, faces) => {
  const { shipId, fear, fright } = step
  const { rules } = situation
  const targets = targetsOf(situation, step)
  if (targets.length === 0) return []

  let [heads, failed] = [0, 0]
  changeHands(tx, situation, targets, (hands) => {
    const { value } = saveModifier(situation, hands)
    const own = faces.slice(heads, heads + hands.heads)
    const failures = own.filter((face) => marginOf(rules, face, value, rules.crewSaveDc) < 0).length
    heads += hands.heads
    failed += failures
    return [
      { ...hands, heads: failures, faltering: true },
      { ...hands, heads: hands.heads - failures },
    ]
  })
  tx.log({ kind: 'moraleCrewSaved', shipId, dc: rules.crewSaveDc, heads, failed })
  return failed > 0 ? [{ kind: 'fear', shipId, fear, who: 'faltering', fright }] : []
}

export const resolveFear: Resolver<'fear'> = (tx, situation, step, [rounds = 0]) => {
  const { shipId, fear, who, fright } = step
  const targets = new Set(targetsOf(situation, step))
  const struck = (hands: Hands): Hands => ({
    ...hands,
    fear: targets.has(hands) ? addFear(hands.fear, { kind: fear, rounds, fright }) : hands.fear,
    faltering: false,
  })
  changeHands(tx, situation, situation.hands, struck)

  // Fear that has longer to run outlasts the roll, so the log gives the rounds that hold.
  for (const [lasts, alike] of groupBy([...targets].map(struck), (each) => each.fear?.rounds ?? rounds)) {
    const panicked = headcount(alike.filter((each) => each.fear?.kind === 'panicked'))
    tx.log({
      kind: 'moraleFear',
      shipId,
      fear,
      chain: who === 'chain',
      rounds: lasts,
      heads: headcount(alike),
      panicked,
    })
  }
  return []
}

export const resolveNonLethal: Resolver<'nonLethal'> = (tx, situation, step, [damage = 0]) => {
  const targets = targetsOf(situation, step)
  if (targets.length === 0) return []
  const hurt = (hands: Hands): Hands => ({ ...hands, nonLethal: hands.nonLethal + damage })
  changeHands(tx, situation, targets, hurt)
  const knockedOut = headcount(targets.filter((each) => isActive(each) && !isActive(hurt(each))))
  tx.log({ kind: 'moraleNonLethal', shipId: step.shipId, damage, heads: headcount(targets), knockedOut })
  return []
}
