import type { State } from '../campaign/state'
import type { Id } from '../core/fields'
import { sum } from '../core/lists'
import type { Experience } from './schema'

export const experienceOf = (state: State, crewId: Id): Experience =>
  state.experience.get(crewId) ?? { id: crewId, log: [], boosts: {}, techniques: [] }

export const unspentXp = (experience: Experience): number => sum(experience.log, (entry) => entry.points)
