import { signedText } from '../core/text/format'
import { type Sentences, withNote } from '../core/text/sentences'
import type { standingEvents } from './events'
import { causeText } from './text'

const TIES = { ally: 'became allies', rival: 'became rivals', none: 'are neither allies nor rivals now' }

export const standingSentences: Sentences<typeof standingEvents> = {
  factionCreated: ({ factionId }, { name }) => `Added the faction ${name(factionId)}.`,
  factionChanged: ({ factionId }, { name }) => `Edited the faction ${name(factionId)}.`,
  factionDeleted: ({ factionId }, { name }) => `Deleted the faction ${name(factionId)}.`,
  factionLed: ({ factionId, leaderId }, { name }) =>
    `${leaderId ? name(leaderId) : 'Nobody'} leads ${name(factionId)} now.`,
  crewAffiliated: ({ crewId, factionId }, { name }) =>
    `${name(crewId)} belongs to ${factionId ? name(factionId) : 'no faction'} now.`,
  factionsTied: ({ factionId, otherId, stance }, { name }) =>
    `${name(factionId)} and ${name(otherId)} ${TIES[stance ?? 'none']}.`,
  reputationChanged({ crewId, factionId, from, to, cause, note }, words) {
    const [crew, faction] = [words.name(crewId), words.name(factionId)]
    const why = cause ? `, ${causeText(cause, words)}` : ''
    if (to === null) return withNote(`${crew} and ${faction} count as not met.`, note)
    if (from === null) return withNote(`${crew} met ${faction}, starting at ${signedText(to)}${why}.`, note)
    const moved = `${to > from ? 'raised' : 'lowered'} its opinion of ${crew}`
    return withNote(`${faction} ${moved} from ${signedText(from)} to ${signedText(to)}${why}.`, note)
  },
  reputationExplained: ({ crewId, factionId, note }, { name }) =>
    withNote(`Noted why ${name(crewId)} stands as it does with ${name(factionId)}.`, note),
}
