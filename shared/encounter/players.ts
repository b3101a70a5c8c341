import type { Id } from '../core/fields'
import type { Side } from '../core/sides'
import { headsOf } from '../crews/roster'
import { forEach, type LineRules, whenAnySeen, whenOpen, whenSeen } from '../players/rules'
import type { View } from '../players/view'
import { cohesionOf, combatantOf, runningEncounter, turnOrder, whoseTurn } from './actions'
import { nextOwed } from './prompts'
import { clockText, ROLL_LABELS } from './text/rolls'

export interface ListedCombatant {
  /** Its crew's. */
  key: string
  side: Side
  hasTurn: boolean
  /** Null while the crew is only Known. `owes` is the roll that it must make next, if any. */
  figures: { inAction: number; giving: number; needed: number; owes: string } | null
}

export interface ListedEncounter {
  round: number
  clock: string
  /** In the order of their turns. */
  combatants: ListedCombatant[]
}

function owedText({ state }: View, crewId: Id): string {
  const kind = nextOwed(state, crewId)?.kind ?? ''
  return (ROLL_LABELS as Record<string, string>)[kind] ?? ''
}

/** A fight among secrets alone is secret too. */
export function listEncounter(view: View): ListedEncounter | null {
  const { state } = view
  const encounter = runningEncounter(state)
  if (!encounter) return null
  // Secret crews are left out first, or a turn that was nobody's would tell of one.
  const seen = { ...encounter, combatants: encounter.combatants.filter(({ crewId }) => view.isSeen(crewId)) }
  const turn = whoseTurn(state, seen)
  const combatants = turnOrder(state, seen).map((condition) => {
    const { id } = condition.crew
    const { giving, needed } = cohesionOf(encounter, condition)
    const figures = { inAction: headsOf(condition.inAction), giving, needed, owes: owedText(view, id) }
    const side = combatantOf(state, id)?.side ?? 'neutral'
    return { key: view.key(id), side, hasTurn: id === turn, figures: view.isOpen(id) ? figures : null }
  })
  return combatants.length > 0
    ? { round: encounter.round, clock: clockText(encounter.seconds), combatants }
    : null
}

export const encounterLines: LineRules = {
  ...forEach(
    [
      'crewRolled',
      'membersRolled',
      'crewLifted',
      'crewDamageRolled',
      'membersAffected',
      'membersPutOut',
      'membersSpared',
      'membersRestored',
      'extraDamageRolled',
      'injuryLineCrossed',
      'damageSharedOut',
      'crewSplitting',
      'crewScaleChanged',
      'crewRescaled',
      'crewStressed',
      'disadvantagesTriggered',
      'crewTired',
      'crewRecovered',
      'cohesionLapsed',
      'actionsSpent',
      'personHit',
    ],
    whenOpen('crewId'),
  ),
  ...forEach(
    [
      'crewStatusChanged',
      'crewCornered',
      'crewChangedSide',
      'encounterJoined',
      'encounterLeft',
      'attackDodged',
    ],
    whenSeen,
  ),
  ...forEach(['encounterStarted', 'encounterRoundBegan', 'combatTimePassed'], whenAnySeen),
  attackRolled: (event, view) =>
    view.isOpen(event.crewId) && { ...event, personId: view.isSeen(event.personId) ? event.personId : null },
  diceRolled: (event) => event.shared && event,
  blowRolled: (event, view) => view.isOpen(event.blow.attackerId) && event,
  crewHit: (event, view) =>
    view.isOpen(event.crewId) && {
      ...event,
      attackerId: view.isSeen(event.attackerId) ? event.attackerId : null,
    },
  encounterEnded(event, view) {
    const crews = event.crews.filter(({ crewId }) => view.isOpen(crewId))
    const hasWinner = event.crews.some(({ crewId, side }) => side === event.winner && view.isSeen(crewId))
    return whenAnySeen({ ...event, crews, winner: hasWinner ? event.winner : null }, view)
  },
}
