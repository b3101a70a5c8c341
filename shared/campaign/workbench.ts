import type { Command } from '../core/command'
import { execute, type Outcome } from '../core/execute'
import { seededDie } from '../core/seededDie'
import type { Archive, Chance } from '../core/transaction'
import { LIVE } from './collections'
import { registry } from './registry'
import { applyChanges, type State, type WholeCampaign } from './state'

/** The same ids and dice for the same seed. */
export function seededChance(seed: number): Chance {
  let made = 0
  return {
    newId: () => `0${(made++).toString(36).padStart(6, '0')}`,
    die: seededDie(seed),
  }
}

/** Runs commands on a campaign that is all in memory. */
export class Workbench {
  constructor(
    public whole: WholeCampaign,
    readonly chance: Chance,
  ) {}

  get state(): State {
    const { whole } = this
    return {
      campaign: whole.campaign,
      ...Object.fromEntries(LIVE.map((name) => [name, whole[name]])),
    } as State
  }

  apply<Input, Result>(command: Command<Input, Result>, input: Input): Outcome<Result> {
    const { state, whole } = this
    const archive: Archive = (name, id) => whole[name].get(id) ?? null
    const outcome = execute({ state, archive, chance: this.chance, registry }, command, input)
    this.whole = applyChanges(whole, outcome.changes)
    return outcome
  }

  run<Input, Result>(command: Command<Input, Result>, input: Input): Result {
    return this.apply(command, input).result
  }
}
