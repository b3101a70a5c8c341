import { expect, it } from 'vitest'
import { packCrew } from '@shared/formats/crewFileContents'
import { createGoal } from '@shared/goals/commands/goals'
import { overruleTurn } from '@shared/goals/commands/turn'
import { closeMonths } from '@shared/money/commands/close'
import { createNpc, editNpc } from '@shared/people/commands/npcs'
import {
  createFaction,
  deleteFaction,
  setCrewFaction,
  setLeader,
  tieFactions,
} from '@shared/standing/commands/factions'
import { around, layOut } from '@renderer/ui/web/layout'
import { forPlayers } from '../../support/players'
import { TestCampaign } from '../../support/testCampaign'

it('keeps a leader in their faction, and out of a crew file', () => {
  const test = new TestCampaign()
  const [factionId, crewId] = [test.run(createFaction, { name: 'Guild' }), test.addCrew('Mob', [{}])]
  const npcId = test.run(createNpc, { name: 'Quill' })
  test.run(setLeader, { factionId, leaderId: npcId })
  test.run(setCrewFaction, { crewId, factionId })
  test.run(createGoal, { name: 'Coup', factionId })
  expect(test.whole.npcs.get(npcId)!.factionId).toBe(factionId)
  const file = packCrew(test.whole, test.crew(crewId))
  expect([file.factions.size, file.npcs.size, file.goals.size]).toEqual([1, 0, 0])

  test.run(editNpc, { npcId, fields: { factionId: null } })
  expect(test.whole.factions.get(factionId)).not.toHaveProperty('leaderId')
  test.run(deleteFaction, { factionId })
  expect(test.crew(crewId)).not.toHaveProperty('factionId')
  expect(test.whole.goals.size).toBe(0)
})

it('tells the players of shown clocks and ties alone, and never of the dice', () => {
  const test = new TestCampaign()
  const [open, other, known, secret] = (['open', 'open', 'known', 'secret'] as const).map((visibility, at) =>
    test.run(createFaction, { name: ['Guild', 'Navy', 'Synod', 'Choir'][at]!, visibility }),
  ) as [string, string, string, string]
  for (const otherId of [other, known, secret])
    test.run(tieFactions, { factionId: open, otherId, stance: 'rival' })
  const goalId = test.run(createGoal, { name: 'Coup', factionId: open, pace: 'roll', visibility: 'open' })
  test.run(createGoal, { name: 'Fleet', factionId: other, pace: 'steady', visibility: 'known' })
  test.run(createGoal, { name: 'Ritual', factionId: secret, pace: 'steady', visibility: 'open' })
  test.run(overruleTurn, { goalId, change: 4 })
  test.run(closeMonths, { month: 0 })

  const { goals, ties, factions, journal } = forPlayers(test)
  expect(goals.map(({ name, clock, stage }) => [name, clock, stage])).toEqual([
    ['Coup', { filled: 4, segments: 6 }, 'Nearly there'],
    ['Fleet', null, 'Just begun'],
  ])
  expect(ties).toEqual([{ from: factions[0]!.key, to: factions[1]!.key, stance: 'rival' }])
  expect(journal.filter(({ topic }) => topic === 'Goals').map(({ text }) => text)).toEqual([
    '“Coup” advanced to 4 of 6 as January 2400 ended.',
  ])
})

it.each([1, 8, 16, 300])('lays out a web of %i the same each time, with no node on another', (count) => {
  const keys = Array.from({ length: count }, (_, at) => `f${at}`)
  const ties = keys.slice(1).map((from, at) => ({ from, to: keys[at >> 1]!, stance: 'ally' as const }))
  const { width, height, spots } = layOut(keys, ties)
  expect(layOut(keys, ties).spots).toEqual(spots)
  const all = [...spots.values()]
  const touching = all.filter((a) =>
    all.some((b) => a !== b && Math.abs(a.x - b.x) * width < 100 && Math.abs(a.y - b.y) * height < 45),
  )
  expect(touching).toEqual([])
  expect([...around('f0', ties, 3)]).toEqual(keys.slice(0, 3))
})
