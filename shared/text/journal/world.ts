import type { worldEvents } from '../../model/events/world'
import { judge } from '../../rules/successRoll'
import { headsText, listText, numberText, signedText } from '../format'
import { causeText } from '../standing'
import { verdictText } from '../successRoll'
import { type Sentences, withNote } from './define'

const AS_RELATION = { acquaintance: 'an acquaintance', ally: 'an ally', enemy: 'an enemy' }
const TIES = { ally: 'became allies', rival: 'became rivals', none: 'are neither allies nor rivals now' }

export const worldSentences: Sentences<typeof worldEvents> = {
  factionCreated: ({ factionId }, { name }) => `Added the faction ${name(factionId)}.`,
  factionChanged: ({ factionId }, { name }) => `Edited the faction ${name(factionId)}.`,
  factionDeleted: ({ factionId }, { name }) => `Deleted the faction ${name(factionId)}.`,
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

  styleChosen: ({ crewId, styleId }, { name }) =>
    `${name(crewId)} ${styleId ? `took up the ${name(styleId)} style` : 'gave up a style of its own'}.`,
  styleResumed: ({ crewId, styleId }, { name }) => `${name(crewId)} resumed the ${name(styleId)} style.`,
  lookBought: ({ crewId, styleId, cents }, { name, money }) =>
    `${name(crewId)} paid ${money(cents)} for a temporary ${name(styleId)} look.`,
  lookDropped: ({ crewId, styleId }, { name }) =>
    `${name(crewId)} ended its temporary ${name(styleId)} look.`,
  gizmoProduced: ({ crewId, note }, { name }) => withNote(`${name(crewId)} produced a gizmo.`, note),
  gizmoRestored: ({ crewId }, { name }) => `${name(crewId)} has its gizmo ready again.`,
  impressionRolled({ crewId, personId, purpose, styleId, jobId, target, total, note }, { name }) {
    const attempt =
      purpose === 'memetics'
        ? `rolled Memetics to make ${name(crewId)} look ${name(styleId)}`
        : `pitched ${name(crewId)} for ${jobId ? `the job “${name(jobId)}”` : 'work'}`
    const result = `${total} against ${numberText(target)}, ${verdictText(judge(target, total)).toLowerCase()}`
    return withNote(`${name(personId)} ${attempt}: ${result}.`, note)
  },

  licenseGranted: ({ licenseId, holderId, lc }, { name }) =>
    `${name(holderId)} was granted ${name(licenseId)} (LC ${lc}).`,
  licenseChanged: ({ licenseId, holderId }, { name }) =>
    `Edited ${name(licenseId)}, held by ${name(holderId)}.`,
  licenseRenewedByHand: ({ licenseId, holderId, dueMonth }, { name, month }) =>
    `${name(holderId)} renewed ${name(licenseId)}${dueMonth === null ? '' : ` until ${month(dueMonth)}`}.`,
  licenseRevoked: ({ licenseId, holderId }, { name }) =>
    `${name(licenseId)}, held by ${name(holderId)}, is no longer valid.`,
  licenseDeleted: ({ licenseId, holderId }, { name }) =>
    `Deleted ${name(licenseId)}, held by ${name(holderId)}.`,

  gearAdded: ({ crewId, gearId, quantity }, { name }) =>
    `${name(crewId)} gained ${headsText(name(gearId), quantity)}.`,
  gearBought({ crewId, gearId, quantity, factionId, cents, gift }, { name, money }) {
    const goods = `${headsText(name(gearId), quantity)}${factionId ? ` from ${name(factionId)}` : ''}`
    return `${name(crewId)} ${gift ? `received ${goods} as a gift` : `bought ${goods} for ${money(cents)}`}.`
  },
  gearChanged: ({ crewId, gearId }, { name }) => `Edited ${name(gearId)} in the gear of ${name(crewId)}.`,
  gearOwnerPicked: ({ gearId, ownerId }, { name }) =>
    `${ownerId ? name(ownerId) : 'The most respectable member'} was named to answer for ${name(gearId)}.`,
  gearDeleted: ({ crewId, gearId }, { name }) => `${name(crewId)} no longer has ${name(gearId)}.`,
  gearPassed({ crewId, gearIds, fromId, toId }, { name }) {
    const items = `${name(crewId)}: ${listText(gearIds.map(name), 4)}`
    const [are, them] = gearIds.length === 1 ? ['is', 'it'] : ['are', 'them']
    if (toId === null) return `${items} ${are} illegal, since no member can own ${them}.`
    if (fromId === null) return `${items} ${are} legal now, owned by ${name(toId)}.`
    return `${items} passed from ${name(fromId)} to ${name(toId)}.`
  },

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

  jobCreated: ({ jobId }, { name }) => `Added the job “${name(jobId)}”.`,
  jobChanged: ({ jobId }, { name }) => `Edited the job “${name(jobId)}”.`,
  jobStatusChanged: ({ crewId, jobId, status }, { name }) =>
    `The job “${name(jobId)}” was ${status}${crewId ? ` ${status === 'offered' ? 'to' : 'by'} ${name(crewId)}` : ''}.`,
  jobSettled: ({ crewId, jobId, succeeded, cents, xp, note }, { name, money }) =>
    withNote(
      `${name(crewId)} ${succeeded ? 'completed' : 'failed'} the job “${name(jobId)}”, for ${money(cents)} and ${numberText(xp)} XP.`,
      note,
    ),
  jobDeleted: ({ jobId }, { name }) => `Deleted the job “${name(jobId)}”.`,
}
