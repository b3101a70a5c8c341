import { attackOf } from '../../arms/blank'
import type { Id } from '../../core/fields'
import { LIMITS } from '../../core/limits'
import { clamp } from '../../core/lists'
import { freeName } from '../../core/text/freeName'
import type { Transaction } from '../../core/transaction'
import { createCrew } from '../../crews/commands/crews'
import { addMember } from '../../crews/commands/members'
import { stricter } from '../../players/kinds'
import { headcount, isAble } from '../morale/hands'
import type { Situation } from '../morale/situation'
import { refuse } from '../../core/refusal'

const SIDEARMS = [
  attackOf({ name: 'Pistol', kind: 'ranged', level: 11, damage: '2d', damageType: 'pi' }),
  attackOf({ name: 'Boarding axe', kind: 'melee', level: 11, damage: 'sw+1', damageType: 'cut' }),
]

/** Makes a crew of a quick ship's able heads: half of them to board, or all of them to defend. */
export function musterHands(
  tx: Transaction,
  { ship, hands, combatant }: Situation,
  part: 'boarders' | 'defenders',
): Id {
  const able = headcount(hands.filter(isAble))
  const count = part === 'boarders' ? Math.ceil(able / 2) : able
  if (count === 0) refuse(`${ship.name} has nobody able to fight.`)
  const name = freeName(
    `${ship.name.slice(0, LIMITS.nameLength - part.length - 1)} ${part}`,
    tx.state.crews.values(),
  )
  const crewId = createCrew.run(tx, { name, role: combatant.side === 'friendly' ? 'allied' : 'opposition' })
  // The crew bears the ship's true name, so it stays Secret while the ship goes by another.
  tx.patch('crews', crewId, { visibility: ship.coverName ? 'secret' : stricter(ship.visibility, 'known') })
  const will = clamp(10 + ship.willBonus, 1, LIMITS.score)
  addMember.run(tx, { crewId, fields: { name: 'Hands', count, will, attacks: SIDEARMS } })
  return crewId
}
