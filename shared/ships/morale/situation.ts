import type { State } from '../../campaign/state'
import type { Id } from '../../core/fields'
import { groupBy } from '../../core/lists'
import { type Side, usualSide } from '../../core/sides'
import { isInAction } from '../../crews/member'
import type { Battle, Combatant } from '../battleSchema'
import { type Aura, AURAS, type ShipStatus } from '../kinds'
import type { MoraleRules } from '../moraleRulesSchema'
import type { Ship } from '../schema'
import { aboard, commandOrder } from './aboard'
import { cohortsOf, type Hands, handsOf, isAble } from './hands'
import { isAtOrUnder } from './hull'
import { HALF_HULL, REPEAT_ROUNDS } from './triggers'

/** All that the morale rules need to know of one ship at one moment. */
export interface Situation {
  rules: MoraleRules
  ship: Ship
  combatant: Combatant
  status: ShipStatus
  /** Everyone aboard. The commander is one of these, and always a single head. */
  hands: Hands[]
  commander: Hands | null
  /** The auras that have an able bearer. */
  auras: Aura[]
}

export const battleOf = (state: State): Battle | undefined => state.battles.values().next().value

/** Also for a ship that has left the battle. */
export const combatantOf = (state: State, shipId: Id): Combatant | undefined =>
  battleOf(state)?.combatants.find((each) => each.shipId === shipId)

export const isInBattle = (state: State, shipId: Id): boolean =>
  combatantOf(state, shipId)?.withdrawn === false

export const usualSideOf = (state: State, ship: Ship): Side => usualSide(state.crews.get(ship.crewId ?? ''))

export const newCombatant = (ship: Ship, round: number, side: Side): Combatant => ({
  shipId: ship.id,
  side,
  done: false,
  withdrawn: false,
  offers: [],
  startingHull: ship.hull,
  surrendered: null,
  cohorts: [],
  penalties: [],
  failures: [],
  crossed: [],
  heldOver: [],
  repeatRound: isAtOrUnder(ship, HALF_HULL) ? round + REPEAT_ROUNDS : null,
  cascadesDue: [],
  derelictDue: false,
  combatAction: false,
  surrenderDemanded: false,
  noEscape: false,
  tally: { saves: 0, failed: 0, cascades: 0 },
})

/** Without a combatant, the ship as it would enter a battle. */
export function situationOf(
  state: State,
  ship: Ship,
  combatant: Combatant = newCombatant(ship, 1, usualSideOf(state, ship)),
): Situation {
  const hands = handsOf(aboard(state, ship), combatant.cohorts)
  const able = groupBy(hands.filter(isAble), (each) => each.personId)
  const senior = commandOrder(ship).flatMap((id) => able.get(id) ?? [])[0]
  const commander = senior ? { ...senior, heads: 1 } : null
  if (senior && commander) {
    const others = senior.heads > 1 ? [{ ...senior, heads: senior.heads - 1 }] : []
    hands.splice(hands.indexOf(senior), 1, commander, ...others)
  }
  return {
    rules: state.campaign.rules.morale,
    ship,
    combatant,
    status:
      ship.hull === 0
        ? 'wrecked'
        : combatant.surrendered
          ? 'surrendered'
          : combatant.withdrawn
            ? 'withdrawn'
            : 'fighting',
    hands,
    commander,
    auras: AURAS.filter((aura) => ship.auras[aura].some((id) => able.has(id))),
  }
}

/** Every ship that has taken part, those that have left too. */
export const allSituationsOf = (state: State, battle: Battle): Situation[] =>
  battle.combatants.map((combatant) =>
    situationOf(state, state.ships.get(combatant.shipId) as Ship, combatant),
  )

export const situationsOf = (state: State, battle: Battle): Situation[] =>
  allSituationsOf(state, battle).filter(({ combatant }) => !combatant.withdrawn)

/** "The crew" of a result. */
export const crewOf = ({ hands, commander, rules }: Situation): Hands[] =>
  rules.commanderAffected ? hands : hands.filter((each) => each !== commander)

export const captainCommands = ({ commander, ship }: Situation): boolean =>
  commander?.personId === ship.captainId

/** A captain whom the roster already has out of action is back when the roster says so. */
export function withCaptainDown({ hands, ship, combatant }: Situation): Combatant {
  const falls = (each: Hands): boolean => each.personId === ship.captainId && isInAction(each.person)
  const cohorts = cohortsOf(hands.map((each) => (falls(each) ? { ...each, incapacitated: true } : each)))
  return { ...combatant, cohorts }
}

/** What a derelict does as the round ends, without a roll. */
export const givesUp = ({ auras, combatant }: Situation): boolean =>
  auras.length === 0 && !combatant.combatAction
