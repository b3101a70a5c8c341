import { LIVE } from '../../campaign/collections'
import { registry } from '../../campaign/registry'
import { type AnyRecord, assemble, type State } from '../../campaign/state'
import { seededChance } from '../../campaign/workbench'
import { refuse } from '../../core/refusal'
import { type Chance, Transaction } from '../../core/transaction'
import { lineage } from '../../crews/family'
import { rosterOf } from '../../crews/roster'
import type { Crew } from '../../crews/schema'
import { runningEncounter } from '../../encounter/actions'
import { isStillFighting, outcomeOf } from '../../encounter/outcome'
import { deploy } from '../commands/deploy'
import type { Lineup } from '../schema'

/** Seeded dice, with ids that no campaign has and that sort after all of a campaign's own. */
export function trialChance(seed: number, stage: 'setup' | 'fight'): Chance {
  const { die, newId } = seededChance(seed)
  return { die, newId: () => `${stage === 'setup' ? 'zy' : 'zz'}${newId()}` }
}

function withLineup(state: State, lineup: Lineup): State {
  const tx = new Transaction(state, registry, () => null, trialChance(0, 'setup'))
  deploy.run(tx, lineup)
  return tx.state
}

/**
 * The running fight, with `lineup` joining or beginning it, and none of the campaign that a fight does not read.
 * A trial then costs the same in a campaign of any size.
 */
export function arenaOf(campaign: State, lineup?: Lineup): State {
  const state = lineup ? withLineup(campaign, lineup) : campaign
  const encounter = runningEncounter(state) ?? refuse('No encounter is running.')
  const outcome = outcomeOf(state, encounter).crews
  for (const side of ['friendly', 'hostile'])
    if (!outcome.some((each) => each.side === side && isStillFighting(each)))
      refuse(`The odds need two sides, and no ${side} crew is able to fight.`)

  const fighters = outcome.map(({ crewId }) => state.crews.get(crewId) as Crew)
  // The crews above a fighter lend it their gear.
  const crews = new Set(fighters.flatMap((crew) => lineage(state, crew)))
  const crewIds = new Set([...crews].map(({ id }) => id))
  const kept: Partial<Record<keyof State, AnyRecord[]>> = {
    crews: [...crews].map((crew) => ({
      ...crew,
      members: fighters.includes(crew) ? crew.members.filter(({ left }) => left === null) : [],
    })),
    people: fighters.flatMap((crew) => rosterOf(state, crew)),
    gear: [...state.gear.values()].filter(({ crewId, attacks }) => crewIds.has(crewId) && attacks.length > 0),
    experience: fighters.flatMap(({ id }) => state.experience.get(id) ?? []),
    prompts: encounter.combatants.flatMap(({ crewId }) => state.prompts.get(crewId) ?? []),
    encounters: [encounter],
  }
  return assemble(state.campaign, LIVE, (name) => kept[name] ?? [])
}
