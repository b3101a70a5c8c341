import type { Command } from '../../core/command'
import type { Id } from '../../core/fields'
import { refuse } from '../../core/refusal'
import type { Side } from '../../core/sides'
import type { Transaction } from '../../core/transaction'
import { beginEncounter } from '../../encounter/commands/encounter'
import type { BoardingParty } from '../battleSchema'
import { battleOf } from '../morale/situation'
import type { Troops } from '../../opposition/schema'
import type { BoardingPart } from '../boarders'
import { battleIn, patchBattle, situationIn, surrender } from './fight'
import { mustBeFighting } from './morale'
import { musterHands } from './muster'
import { dropOffer } from './offers'
import type { CrewOutcome } from '../../encounter/outcome'

/** With no crew named, a ship sends its own, and a quick ship its hands. */
export interface Boarder {
  shipId: Id
  crewId?: Id | null
  /** What a quick ship's hands fight as. */
  troops?: Troops
}

function partyOf(tx: Transaction, { shipId, crewId, troops }: Boarder, part: BoardingPart): BoardingParty {
  const situation = mustBeFighting(tx, shipId)
  const named = crewId ?? situation.ship.crewId
  return { shipId, crewId: named ?? musterHands(tx, situation, part, troops), mustered: named === null }
}

/** The two crews must be enemies in the encounter, whatever sides their ships are on. */
function boardersSide(attacker: Side, defender: Side): Side {
  if (attacker !== 'neutral') return attacker
  return defender === 'hostile' ? 'friendly' : 'hostile'
}

export const startBoarding: Command<{ attacker: Boarder; defender: Boarder }> = {
  run(tx, input) {
    const [shipId, attackerId] = [input.defender.shipId, input.attacker.shipId]
    if (shipId === attackerId) refuse('Pick another ship for the boarders to come from.')
    if (battleIn(tx).steps.length > 0) refuse('A roll is owed. Make it first, or undo it.')
    tx.log({ kind: 'boardingBegan', shipId, attackerId })
    const [attacker, defender] = [
      partyOf(tx, input.attacker, 'boarders'),
      partyOf(tx, input.defender, 'defenders'),
    ]
    if (attacker.crewId === defender.crewId) refuse('A crew cannot board against itself. Pick another.')

    const side = boardersSide(
      situationIn(tx, attackerId).combatant.side,
      situationIn(tx, shipId).combatant.side,
    )
    const encounterId = beginEncounter(tx, {
      crewIds: [attacker.crewId, defender.crewId],
      sides: { [attacker.crewId]: side, [defender.crewId]: side === 'hostile' ? 'friendly' : 'hostile' },
    })
    dropOffer(tx, shipId, 'boarding')
    patchBattle(tx, { boarding: { encounterId, attacker, defender } })
  },
}

/** Once the encounter has ended, a quick ship loses those who fell, and a ship whose defenders lost is taken. */
export function settleBoarding(tx: Transaction): void {
  const boarding = battleOf(tx.state)?.boarding
  if (!boarding || tx.state.encounters.has(boarding.encounterId)) return
  const { attacker, defender } = boarding
  const ending = tx.events.find((event) => event.kind === 'encounterEnded')
  const outcomeOf = ({ crewId }: BoardingParty): CrewOutcome | undefined =>
    ending?.crews.find((each) => each.crewId === crewId)
  patchBattle(tx, { boarding: null })

  for (const party of [attacker, defender].filter(({ mustered }) => mustered)) {
    const { fielded = 0, standing = 0 } = outcomeOf(party) ?? {}
    const heads = tx.get('ships', party.shipId).heads - Math.max(0, fielded - standing)
    tx.patch('ships', party.shipId, { heads: Math.max(1, heads) })
  }
  const { shipId } = defender
  const result = !ending?.winner
    ? 'undecided'
    : ending.winner === outcomeOf(attacker)?.side
      ? 'taken'
      : 'repelled'
  tx.notify({ kind: 'boardingEnded', shipId, attackerId: attacker.shipId, result })
  if (result === 'taken' && situationIn(tx, shipId).status === 'fighting') surrender(tx, shipId, 'captured')
}
