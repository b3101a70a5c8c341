import type { Workbench } from '@shared/campaign/workbench'
import type { Id } from '@shared/core/fields'
import { createGoal, type GoalEdit, resolveGoal } from '@shared/goals/commands/goals'
import { stakeJob } from '@shared/goals/commands/stakes'
import { createNpc, editNpc } from '@shared/people/commands/npcs'
import { setCrewFaction, setLeader, setStrength } from '@shared/standing/commands/factions'
import type { Cast } from './crews'

/** Comes last, so that the months which the sample plays through fill no clock. */
export function addGoals(bench: Workbench, { crews }: Cast): void {
  function idOf(collection: 'factions' | 'npcs' | 'jobs', word: string): Id {
    const found = [...bench.state[collection].values()].find(({ name }) => name.includes(word))
    if (!found) throw new Error(`The sample has nothing named “${word}”.`)
    return found.id
  }
  const faction = (word: string): { factionId: Id } => ({ factionId: idOf('factions', word) })
  const goal = (name: string, filled: number, segments: number, fields: GoalEdit): Id =>
    bench.run(createGoal, { name, filled, segments, pace: 'roll', visibility: 'open', ...fields })
  const [orrery, union, knives, choir] = [
    faction('Orrery'),
    faction('Mutual'),
    faction('Knives'),
    faction('Choir'),
  ]

  bench.run(setStrength, { ...orrery, strength: 13 })
  bench.run(setStrength, { ...union, strength: 9 })
  bench.run(setStrength, { ...knives, strength: 11 })
  bench.run(setCrewFaction, { ...union, crewId: crews.mob })
  bench.run(setCrewFaction, { ...faction('Customs'), crewId: crews.frigate })
  const director = {
    name: 'Director Maunsell',
    occupation: 'Chair of the board',
    description: 'Owns the air on four decks, and mentions it often.',
    visibility: 'open',
  } as const
  bench.run(setLeader, { ...orrery, leaderId: bench.run(createNpc, { ...director, ...orrery }) })
  const voice = idOf('npcs', 'Ninth Voice')
  bench.run(editNpc, { npcId: voice, fields: choir })
  bench.run(setLeader, { ...choir, leaderId: voice })

  const docks = goal('Buy up the last free berths', 4, 12, orrery)
  const strike = goal('Call a general strike', 2, 8, union)
  goal('Put a friend in the customs house', 1, 8, { ...knives, visibility: 'known' })
  goal('Wake the sleeper in the wreck', 3, 12, { ...choir, pace: 'steady', visibility: 'secret' })
  goal('Seize the tug for its debts', 4, 6, { npcId: idOf('npcs', 'Strand'), pace: 'hand' })
  goal('The solar storm arrives', 8, 10, { pace: 'hand', description: 'The forecasts get worse every week.' })
  const cut = goal('Cut the night shift’s pay', 4, 4, orrery)
  bench.run(resolveGoal, {
    goalId: cut,
    note: 'Forty dockers were laid off, and Dock Nine rose.',
    shared: true,
  })

  bench.run(stakeJob, { goalId: docks, jobId: idOf('jobs', 'ore convoy'), change: 2 })
  bench.run(stakeJob, { goalId: strike, jobId: idOf('jobs', 'loading docks'), change: -2 })
}
