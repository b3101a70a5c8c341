import { expect, test } from 'vitest'
import { sampleCampaign } from '@resources/sample'
import { attackOf } from '@shared/arms/blank'
import { seededChance, Workbench } from '@shared/campaign/workbench'
import { Refusal } from '@shared/core/refusal'
import { makeAttack } from '@shared/encounter/commands/attack'
import { deploy } from '@shared/opposition/commands/deploy'
import { arenaOf, trialChance } from '@shared/opposition/odds/arena'
import { estimateOf, shareOf } from '@shared/opposition/odds/estimate'
import { playOut } from '@shared/opposition/odds/tactics'
import { playTrial, standingOf } from '@shared/opposition/odds/trials'
import { STOCK } from '@shared/opposition/stock'
import { usualSquad } from '@shared/opposition/templates'
import { TestCampaign } from '../../support/testCampaign'

/** Two pairs with skill 10 and Dodge 8. The friendly pair shoots first. */
function duel(damage: string, dr = 0) {
  const table = new TestCampaign()
  const attacks = [attackOf({ name: 'Cannon', kind: 'ranged', damage, level: 10 })]
  const [us, them] = ['Us', 'Them'].map((name) => table.addCrew(name, [{ count: 2, attacks, dr }])) as [
    string,
    string,
  ]
  table.run(deploy, {
    crews: [
      { crewId: us, side: 'friendly' },
      { crewId: them, side: 'hostile' },
    ],
    squads: [],
  })
  return { table, us, them }
}

function estimate({ state }: Workbench, fights: number) {
  const arena = arenaOf(state)
  const trials = Array.from({ length: fights }, (_, seed) => playTrial(arena, seed))
  return estimateOf(standingOf(arena).fates, trials)
}

// Of 216 throws, 4 are critical hits and 104 are hits, against which 160 fail to dodge.
const LANDS = (4 + (104 * 160) / 216) / 216
const FIRST_WINS = LANDS / (1 - (1 - LANDS) ** 2)

test('finds the exact chance of a duel that the first hit ends', () => {
  const { shares, rounds, losses } = estimate(duel('1d+99').table, 2000)
  expect(Math.abs(shares.friendly.chance - FIRST_WINS)).toBeLessThan(shares.friendly.margin)
  expect(shares.friendly.margin).toBeLessThan(0.023)
  expect(shares.undecided.chance).toBe(0)
  // A round ends it 61% of the time, two 85% and three 94%.
  expect(rounds).toEqual({ low: 1, likely: 1, high: 3 })
  expect(losses).toMatchObject([{ broken: shares.hostile.chance, down: { likely: 0, high: 2 } }])
})

test('a crew that has attacked this round does not attack again in it', () => {
  const { table, us, them } = duel('1d+99')
  table.run(makeAttack, { crewId: us, targetId: them, dice: [16] })
  const { chance, margin } = estimate(table, 1000).shares.hostile
  expect(Math.abs(chance - FIRST_WINS)).toBeLessThan(margin)
})

test('a fight in which nobody can be hurt is undecided', () => {
  expect(estimate(duel('1d', 50).table, 5)).toMatchObject({
    shares: { undecided: { chance: 1 } },
    rounds: { likely: 50 },
  })
})

test('claims no certainty from a clean sweep', () => {
  expect(shareOf(100, 100).margin).toBeCloseTo(0.037, 3)
})

const sample = sampleCampaign('odds')
const [prepared] = sample.preparedEncounters.values()

test.each(STOCK.map((template, seed) => ({ template, seed, name: template.name })))(
  'a trial against $name ends as the same dice do in the whole campaign, which it leaves alone',
  ({ template, seed }) => {
    const bench = new Workbench(sample, trialChance(0, 'setup'))
    const lineup = { crews: prepared!.crews, squads: [usualSquad(template)] }
    const arena = arenaOf(bench.state, lineup)
    const untouched = structuredClone([arena, sample.crews, sample.people, sample.encounters])
    const trial = playTrial(arena, seed)
    expect([arena, sample.crews, sample.people, sample.encounters]).toEqual(untouched)

    bench.run(deploy, lineup)
    const real = new Workbench(bench.whole, trialChance(seed, 'fight'))
    const rounds = playOut(real)
    expect(trial).toEqual({ ...standingOf(real.state), rounds })
  },
)

test('plays out any mix of crews, those that share members too', () => {
  const { die } = seededChance(3)
  for (let seed = 0; seed < 30; seed++) {
    const crews = [...sample.crews.keys()].map((crewId, index) => ({
      crewId,
      side: index === 0 || die(2) === 1 ? ('friendly' as const) : ('hostile' as const),
    }))
    const squads = [{ ...usualSquad(STOCK[die(STOCK.length) - 1]!), heads: die(30) }]
    expect(playTrial(arenaOf(sample, { crews, squads }), seed).rounds).toBeGreaterThan(0)
  }
})

test('says why one side has no odds', () => {
  const alone = () => arenaOf(sample, { crews: prepared!.crews, squads: [] })
  expect(alone).toThrow(Refusal)
  expect(alone).toThrow('no hostile crew is able to fight')
})
