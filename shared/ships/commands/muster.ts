import type { Id } from '../../core/fields'
import { LIMITS } from '../../core/limits'
import { refuse } from '../../core/refusal'
import { freeName } from '../../core/text/freeName'
import type { Transaction } from '../../core/transaction'
import { raise } from '../../opposition/commands/deploy'
import type { Troops } from '../../opposition/schema'
import { stricter } from '../../players/kinds'
import { type BoardingPart, headsFor, usualTroops } from '../boarders'
import type { Situation } from '../morale/situation'

/** Makes a crew for one fight from a quick ship's heads. The ship remembers what they fight as. */
export function musterHands(
  tx: Transaction,
  situation: Situation,
  part: BoardingPart,
  troops: Troops = usualTroops(tx.state, situation.ship),
): Id {
  const { ship } = situation
  const heads = headsFor(situation, part)
  if (heads === 0) refuse(`${ship.name} has nobody able to fight.`)
  const name = freeName(
    `${ship.name.slice(0, LIMITS.nameLength - part.length - 1)} ${part}`,
    tx.state.crews.values(),
  )
  // The crew bears the ship's true name, so it stays Secret while the ship goes by another.
  const visibility = ship.coverName ? 'secret' : stricter(ship.visibility, 'known')
  tx.patch('ships', ship.id, { fightsAs: troops.templateId })
  return raise(tx, { ...troops, heads }, { name, visibility })
}
