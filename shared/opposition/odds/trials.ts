import type { Collection } from '../../campaign/collections'
import { registry } from '../../campaign/registry'
import type { Records, State } from '../../campaign/state'
import type { Command } from '../../core/command'
import type { Id } from '../../core/fields'
import type { Side } from '../../core/sides'
import { Transaction } from '../../core/transaction'
import { crewCascade } from '../../crews/cascade'
import { conditionOf } from '../../crews/condition'
import type { Crew } from '../../crews/schema'
import { runningEncounter } from '../../encounter/actions'
import { encounterCascade } from '../../encounter/cascade'
import { advance } from '../../encounter/commands/advance'
import { isStillFighting, outcomeOf } from '../../encounter/outcome'
import type { Encounter } from '../../encounter/schema'
import { trialChance } from './arena'
import { type Player, playOut } from './tactics'

const FIGHT_RULES = { ...registry, cascades: [crewCascade, encounterCascade] }

/** One transaction for a whole fight. Nothing of it is stored, so it writes no journal and checks no schema. */
class Rehearsal extends Transaction implements Player {
  run<Input, Result>(command: Command<Input, Result>, input: Input): Result {
    const result = command.run(this, input)
    for (const crewId of [...this.state.prompts.keys()]) advance(this, crewId)
    return result
  }

  // A draft would keep an unchanged record's identity, which only undo needs, at many times the cost.
  override patch<Name extends Collection>(
    collection: Name,
    id: Id,
    fields: Partial<Records[Name]>,
  ): Records[Name] {
    return this.put(collection, { ...this.get(collection, id), ...fields })
  }
}

/** How a friendly crew stands. */
export interface Fate {
  crewId: Id
  fighting: boolean
  standing: number
  hp: number
}

export interface Trial {
  winner: Side | null
  rounds: number
  fates: Fate[]
}

export function standingOf(state: State): Omit<Trial, 'rounds'> {
  const { winner, crews } = outcomeOf(state, runningEncounter(state) as Encounter)
  const fates = crews
    .filter(({ side, withdrew }) => side === 'friendly' && !withdrew)
    .map((outcome) => {
      const { crewId, standing } = outcome
      const hp = conditionOf(state, state.crews.get(crewId) as Crew).hp.left
      return { crewId, fighting: isStillFighting(outcome), standing, hp }
    })
  return { winner, fates }
}

/** Plays the fight once. The same seed gives the same fight. */
export function playTrial(arena: State, seed: number): Trial {
  const rehearsal = new Rehearsal(arena, FIGHT_RULES, () => null, trialChance(seed, 'fight'))
  const rounds = playOut(rehearsal)
  return { ...standingOf(rehearsal.state), rounds }
}
