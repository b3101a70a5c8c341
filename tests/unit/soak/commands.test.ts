import { deepStrictEqual } from 'node:assert'
import { expect, it } from 'vitest'
import { sampleCampaign } from '@resources/sample'
import { seededChance } from '@shared/campaign/workbench'
import { readCampaignFile } from '@shared/formats/campaignFile'
import { campaignText } from '@shared/formats/campaignText'
import { applyChanges, type Change, invert, type WholeCampaign } from '@shared/campaign/state'
import { sum } from '@shared/core/lists'
import { Refusal } from '@shared/core/refusal'
import { NothingToPick, Picker } from '../../support/moves/define'
import { checkInvariants } from './invariants'
import { allMoves, deckOf } from '../../support/play'
import { forPlayers } from '../../support/players'
import { readOut } from '../../support/readOut'
import { TestCampaign } from '../../support/testCampaign'

const FULL = process.env.CREWBOOK_SOAK === 'full'
const [CAMPAIGNS, COMMANDS_EACH] = FULL ? [20, 500] : [3, 300]

const deck = deckOf(allMoves)

const modules = import.meta.glob<Record<string, any>>('../../../shared/*/commands/**/*.ts', { eager: true })
const commands = new Map(
  Object.values(modules).flatMap((each) =>
    Object.entries(each).flatMap(([name, value]) =>
      typeof value?.run === 'function' ? [[value, name] as const] : [],
    ),
  ),
)

it('has a random move for every command', () => {
  const covered = new Set(allMoves.map((each) => each.command))
  expect([...commands].filter(([command]) => !covered.has(command)).map(([, name]) => name)).toEqual([])
  expect(covered.size, 'A command lies outside its subject’s commands/ folder.').toBe(commands.size)
})

/** A command that wrote to what it was given would throw. */
function frozen<T>(value: T): T {
  if (typeof value !== 'object' || value === null || Object.isFrozen(value)) return value
  for (const each of value instanceof Map ? value.values() : Object.values(value)) frozen(each)
  return Object.freeze(value)
}

/** Plays random commands, and returns each state with the changes that led from it, as storage keeps them. */
function play(table: TestCampaign, seed: number, used: Set<unknown>) {
  const steps: { before: WholeCampaign; changes: Change[] }[] = []
  const { die } = seededChance(seed)
  while (steps.length < COMMANDS_EACH) {
    const before = frozen(table.whole)
    const pick = new Picker(before, die)
    // A command that needs a rare state is tried more often until it has run.
    const untried = allMoves.filter((each) => !used.has(each.command))
    const { command, input } = pick.oneOf(untried.length > 0 && die(10) === 1 ? untried : deck)
    try {
      const { changes } = table.apply(command, input(pick))
      checkInvariants(before, table.whole, commands.get(command) ?? '')
      steps.push({ before, changes: JSON.parse(JSON.stringify(changes)) })
      used.add(command)
    } catch (error) {
      // A refusal from the command changes nothing. One from the integrity check comes after the change.
      const isRefusal = error instanceof Refusal || error instanceof NothingToPick
      if (!isRefusal || table.whole !== before)
        throw new Error(`${commands.get(command)} failed at step ${steps.length} of seed ${seed}`, {
          cause: error,
        })
    }
  }
  return steps
}

/** Both the GM's screens and the players' can be worked out, and each ledger that the players see adds up. */
function checkViews(whole: WholeCampaign) {
  const seen = forPlayers({ whole })
  for (const text of [readOut(whole), JSON.stringify(seen)])
    expect(text.match(/.{0,80}(undefined|NaN|\[object)/)?.[0]).toBeUndefined()
  for (const { cents, months } of seen.funds)
    expect(
      sum(
        months.flatMap(({ entries }) => entries),
        (entry) => entry.cents,
      ),
    ).toBe(cents)
}

it(
  `keeps a campaign sound through ${CAMPAIGNS * COMMANDS_EACH} random commands`,
  { timeout: 900_000 },
  () => {
    const used = new Set()
    for (let seed = 1; seed <= CAMPAIGNS; seed++) {
      const ids = seededChance(seed)
      const table = Object.assign(new TestCampaign(seed), {
        whole: sampleCampaign('soak'),
        chance: { ...ids, newId: () => `1${ids.newId()}` },
      })
      // Random play seldom overpays a debt, so every other campaign starts with one.
      if (seed % 2 === 0)
        table.edit((tx) => void tx.put('debts', { ...tx.all('debts')[0]!, balance: -50_000 }))
      const steps = play(table, seed, used)

      deepStrictEqual(readCampaignFile(new TextEncoder().encode(campaignText(table.whole))), table.whole)
      for (const { before } of steps.filter((_, step) => step % 20 === 0)) checkViews(before)
      checkViews(table.whole)

      let undone = table.whole
      for (const { before, changes } of steps.toReversed()) {
        undone = applyChanges(undone, invert(changes))
        deepStrictEqual(undone, before)
      }
      deepStrictEqual(
        steps.reduce((state, { changes }) => applyChanges(state, changes), undone),
        table.whole,
      )
    }

    if (FULL)
      console.log(
        `${CAMPAIGNS * COMMANDS_EACH} commands of ${used.size} kinds, out of ${commands.size}: sound, undone, redone and read back.`,
      )
    const unused = [...commands].filter(([command]) => !used.has(command)).map(([, name]) => name)
    expect(used.size, `Never ran: ${unused.join(', ')}`).toBeGreaterThanOrEqual(
      commands.size * (FULL ? 1 : 0.75),
    )
  },
)
