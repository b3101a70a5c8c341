import type { Command } from '@shared/core/command'
import type { Die } from '@shared/core/dice'
import type { Collection } from '@shared/campaign/collections'
import type { Records, WholeCampaign } from '@shared/campaign/state'

/** Thrown when a move needs something that the campaign does not have yet. */
export class NothingToPick extends Error {}

/** Seeded choices for a random command's input. */
export class Picker {
  constructor(
    readonly whole: WholeCampaign,
    private readonly die: Die,
  ) {}

  int = (min: number, max: number) => min + this.die(max - min + 1) - 1
  bool = () => this.die(2) === 1
  maybe = <T>(make: () => T) => (this.bool() ? make() : null)
  text = () =>
    this.oneOf(['Ada', 'São Ж 龍 🚀', '<b>100% hull</b>', '=1+1', 'a "b", c', 'Vex']) + this.int(1, 99)

  oneOf<T>(items: readonly T[]): T {
    if (items.length === 0) throw new NothingToPick()
    return items[this.die(items.length) - 1]!
  }

  record<Name extends Collection>(collection: Name) {
    return this.oneOf([...this.whole[collection].values()]) as Records[Name]
  }

  id = (collection: Collection) => this.record(collection).id
}

export interface Move {
  command: Command<any, unknown>
  input: (pick: Picker) => unknown
  weight: number
}

/** A command with a maker of random, mostly valid inputs. */
export const move = <Input>(
  command: Command<Input, unknown>,
  input: (pick: Picker) => NoInfer<Input>,
  weight = 1,
): Move => ({
  command,
  input,
  weight,
})
