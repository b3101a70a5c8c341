import { deepStrictEqual } from 'node:assert'
import { expect, test } from 'vitest'
import type { WholeCampaign } from '@shared/campaign/state'
import { sum } from '@shared/core/lists'
import { reopenMonth } from '@shared/money/commands/reopen'
import { balanceAfter, fundOf } from '@shared/money/funds'
import { directionOf } from '@shared/money/upkeep/lines'
import { MoneyCampaign } from '../../support/money'
import { moves as crewMoves } from '../../support/moves/crews'
import { moves as moneyMoves } from '../../support/moves/money'
import { allMoves, play } from '../../support/play'

const SEEDS = Array.from({ length: process.env.CREWBOOK_SOAK === 'full' ? 250 : 12 }, (_, seed) => seed + 1)

/** Every move there is, with more of those that bear on upkeep. */
const anyMoves = [...allMoves, ...crewMoves, ...moneyMoves, ...moneyMoves, ...moneyMoves]
const forward = (moves: typeof allMoves) => moves.filter(({ command }) => command !== reopenMonth)

/** Three poor crews, some months in. */
function campaignOf(seed: number) {
  const table = new MoneyCampaign(seed)
  const parentId = table.addCrew('Kites', [{}, { count: 3 }])
  for (const crewId of [
    parentId,
    table.addCrew('Scouts', [{ count: 2 }], parentId),
    table.addCrew('Owls', [{}, {}]),
  ]) {
    table.setCrew(crewId, { styleId: 'tough', temporaryStyleId: 'party' })
    table.addLicense(crewId, { dueMonth: table.chance.die(3), termMonths: table.chance.die(2) })
  }
  for (let month = 0; month < 3; month++) {
    play(table, forward(moneyMoves), 12, leavesClosedMonths)
    table.close()
  }
  return table
}

/** A correction is a change to the amounts in a closed month of a fund. */
function leavesClosedMonths(before: WholeCampaign, after: WholeCampaign) {
  const amounts = ({ ledger }: WholeCampaign) =>
    [...ledger.values()]
      .filter(
        ({ fundId, month }) =>
          month < before.campaign.month && before.crews.has(fundId) && after.crews.has(fundId),
      )
      .flatMap(({ id, entries }) => entries.map((entry) => `${id} ${entry.id} ${entry.cents}`))
      .sort()
      .join()
  return before.ledger === after.ledger || amounts(before) === amounts(after)
}

test(
  'after any later commands, reopening months and closing them with no correction changes nothing',
  { timeout: 600_000 },
  () => {
    for (const seed of SEEDS) {
      const table = campaignOf(seed)
      for (let round = 0; round < 2; round++) {
        play(table, forward(anyMoves), 40, leavesClosedMonths)
        const { facts } = table
        table.replay(table.chance.die(table.month), () =>
          expect(table.differences(), `seed ${seed}`).toEqual([]),
        )
        deepStrictEqual(table.facts, facts)
      }
    }
  },
)

test(
  'with corrections, the preview shows what will differ, only that does, and it then stands',
  { timeout: 600_000 },
  () => {
    for (const seed of SEEDS) {
      const table = campaignOf(seed)
      play(table, anyMoves, 60)
      if (table.whole.reopenings.size === 0) table.reopen()
      play(table, moneyMoves, 6)
      const count = table.whole.reopenings.size
      if (count === 0) continue

      const last = table.month + count - 1
      const differences = table.differences()
      const foretold = [...table.whole.crews.keys()].map((id) => {
        const takenOut = [...table.whole.reopenings.values()].flatMap(({ pages }) =>
          pages.filter((page) => page.fundId === id),
        )
        const changes = sum(differences, ({ fundId, line }) =>
          fundId === id ? directionOf(line.kind) * (line.paid - (line.billed?.paid ?? 0)) : 0,
        )
        const asBefore = sum(
          takenOut.flatMap((page) => page.entries),
          (entry) => entry.cents,
        )
        return { id, cents: balanceAfter(fundOf(table.whole, id), last) + asBefore + changes }
      })
      table.close({ count })
      expect(
        foretold.map(({ id }) => ({ id, cents: balanceAfter(fundOf(table.whole, id), last) })),
        `seed ${seed}`,
      ).toEqual(foretold)

      const { facts } = table
      table.replay(count, () => expect(table.differences(), `seed ${seed}`).toEqual([]))
      deepStrictEqual(table.facts, facts)
    }
  },
)
