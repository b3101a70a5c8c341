import { z } from 'zod'
import { id, note, points, total } from '../core/fields'
import { BOOSTS } from '../crews/kinds'

export const experienceEvents = {
  crewXpAwarded: { crewId: id, points: total('XP'), ...note },
  crewXpDonated: { crewId: id, personId: id, heads: points('Heads'), points: points('XP') },
  crewBoosted: { crewId: id, boost: z.enum(BOOSTS), points: points('XP') },
  techniqueLearned: { crewId: id, techniqueId: id, points: points('XP') },
  techniqueChanged: { crewId: id, techniqueId: id },
  techniqueForgotten: { crewId: id, techniqueId: id },
  techniqueUsed: { crewId: id, techniqueId: id },
}
