import type { WholeCampaign } from '@shared/campaign/state'
import { Refusal } from '@shared/core/refusal'
import { type Move, NothingToPick, Picker } from './moves/define'
import type { TestCampaign } from './testCampaign'

/** Every subject's random moves. */
export const allMoves = Object.values(
  import.meta.glob<{ moves?: Move[] }>('./moves/*.ts', { eager: true }),
).flatMap((each) => each.moves ?? [])

/** Each move as many times as its weight, to draw from. */
export const deckOf = (moves: Move[]) => moves.flatMap((move) => Array<Move>(move.weight).fill(move))

/** Tries random moves. One whose outcome `keep` rejects is taken back. */
export function play(
  table: TestCampaign,
  moves: Move[],
  steps: number,
  keep: (before: WholeCampaign, after: WholeCampaign) => boolean = () => true,
) {
  const deck = deckOf(moves)
  for (let step = 0; step < steps; step++) {
    const before = table.whole
    const pick = new Picker(before, table.chance.die)
    const { command, input } = pick.oneOf(deck)
    try {
      table.run(command, input(pick))
    } catch (error) {
      // A refusal from the command changes nothing. One from the integrity check comes after the change.
      if (!(error instanceof Refusal || error instanceof NothingToPick) || table.whole !== before) throw error
    }
    if (!keep(before, table.whole)) table.whole = before
  }
}
