import { headsText, numberText } from '../core/text/format'
import { type Sentences, withNote } from '../core/text/sentences'
import { SCORE_LABELS } from '../crews/text/labels'
import type { experienceEvents } from './events'

export const experienceSentences: Sentences<typeof experienceEvents> = {
  crewXpAwarded: ({ crewId, points, note }, words) =>
    withNote(
      `${words.name(crewId)} ${points < 0 ? 'lost' : 'earned'} ${numberText(Math.abs(points))} XP.`,
      note,
    ),
  crewXpDonated: ({ crewId, personId, heads, points }, words) =>
    `${headsText(words.name(personId), heads)} donated ${numberText(points)} XP to ${words.name(crewId)}.`,
  crewBoosted: ({ crewId, boost, points }, words) =>
    `${words.name(crewId)} bought +1 ${SCORE_LABELS[boost]} for ${numberText(points)} XP.`,
  techniqueLearned: ({ crewId, techniqueId, points }, words) =>
    `${words.name(crewId)} learned ${words.name(techniqueId)} for ${numberText(points)} XP.`,
  techniqueChanged: ({ crewId, techniqueId }, words) =>
    `${words.name(crewId)} revised ${words.name(techniqueId)}.`,
  techniqueForgotten: ({ crewId, techniqueId }, words) =>
    `${words.name(crewId)} gave up ${words.name(techniqueId)}.`,
  techniqueUsed: ({ crewId, techniqueId }, words) => `${words.name(crewId)} used ${words.name(techniqueId)}.`,
}
