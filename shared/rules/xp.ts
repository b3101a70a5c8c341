import type { Experience } from '../model/experience'
import type { Id } from '../model/fields'
import type { State } from '../model/state'
import { sum } from './collections'

export const experienceOf = (state: State, crewId: Id): Experience =>
  state.experience.get(crewId) ?? { id: crewId, log: [], boosts: {}, techniques: [] }

export const unspentXp = (experience: Experience): number => sum(experience.log, (entry) => entry.points)
