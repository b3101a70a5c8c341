import { numberText } from '../core/text/format'
import { type Sentences } from '../core/text/sentences'
import type { peopleEvents } from './events'

const AS_RELATION = { acquaintance: 'an acquaintance', ally: 'an ally', enemy: 'an enemy' }

export const peopleSentences: Sentences<typeof peopleEvents> = {
  npcCreated: ({ npcId }, { name }) => `Added ${name(npcId)} to the people of the campaign.`,
  npcChanged: ({ npcId }, { name }) => `Edited ${name(npcId)}.`,
  npcDeleted: ({ npcId }, { name }) => `Deleted ${name(npcId)}.`,
  npcsMerged: ({ npcId, count }, { name }) => `Merged ${numberText(count)} people into one, ${name(npcId)}.`,
  contactAdded: ({ crewId, contactId, relation, promotedFrom }, { name }) =>
    `${name(contactId)}${promotedFrom ? `, known through ${name(promotedFrom)},` : ''} is ${AS_RELATION[relation]} of ${name(crewId)}.`,
  contactTurned: ({ crewId, contactId, relation }, { name }) =>
    `${name(contactId)} became ${AS_RELATION[relation]} of ${name(crewId)}.`,
  contactChanged: ({ crewId, contactId }, { name }) => `Edited ${name(contactId)}, known to ${name(crewId)}.`,
  contactDeleted: ({ crewId, contactId }, { name }) =>
    `Removed ${name(contactId)} from the friends and foes of ${name(crewId)}.`,
  allyBought: ({ crewId, contactId, points }, { name }) =>
    `${name(crewId)} spent ${numberText(points)} XP on ${name(contactId)} as an ally.`,
  enemyGained: ({ crewId, contactId, points }, { name }) =>
    `${name(crewId)} gained ${numberText(points)} XP for making an enemy of ${name(contactId)}.`,
}
