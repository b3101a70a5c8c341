import { type IntegrityCheck, mustExist } from '../core/integrity'
import { refuse } from '../core/refusal'

const checkFactions: IntegrityCheck = ({ crews, factions, standings, standingHistory }) => {
  const ties = new Map<string, string>()
  for (const { id, name, ties: own } of factions.values())
    for (const { factionId, stance } of own) {
      const owner = `The faction “${name}”`
      mustExist(factions, factionId, owner, 'an ally or rival')
      if (factionId === id) refuse(`${owner} is its own ally or rival.`)
      if (ties.has(`${id}/${factionId}`)) refuse(`${owner} lists an ally or rival twice.`)
      ties.set(`${id}/${factionId}`, stance)
    }
  for (const { id, name, ties: own } of factions.values())
    if (own.some(({ factionId, stance }) => ties.get(`${factionId}/${id}`) !== stance))
      refuse(`The faction “${name}” has an ally or rival that does not see it the same way.`)

  for (const { id, values } of standings.values()) {
    mustExist(crews, id, 'A list of reputations', 'a crew')
    for (const factionId of Object.keys(values))
      mustExist(factions, factionId, `The reputation of “${crews.get(id)?.name}”`, 'a faction')
  }
  for (const id of standingHistory.keys()) mustExist(crews, id, 'A history of reputation', 'a crew')
}

const checkBelongings: IntegrityCheck = ({ crews, people, factions, licenses, gear, contacts }) => {
  for (const license of licenses.values()) {
    const owner = `The license “${license.name}”`
    mustExist(people, license.holderId, owner, 'a holder')
    mustExist(factions, license.issuerId, owner, 'an issuer')
    mustExist(crews, license.payerId, owner, 'a paying crew')
    if ((license.termMonths === null) !== (license.dueMonth === null))
      refuse(`${owner} must have both a term and a month when it falls due, or neither.`)
  }
  for (const item of gear.values()) {
    mustExist(crews, item.crewId, `The item “${item.name}”`, 'a crew')
    mustExist(people, item.ownerId, `The item “${item.name}”`, 'an owner')
  }
  for (const contact of contacts.values())
    mustExist(crews, contact.crewId, `The NPC “${contact.name}”`, 'a crew')
}

const checkJobs: IntegrityCheck = ({ crews, factions, jobs }) => {
  for (const job of jobs.values()) {
    const owner = `The job “${job.name}”`
    mustExist(crews, job.crewId, owner, 'a crew')
    mustExist(factions, job.clientId, owner, 'a client')
    mustExist(factions, job.targetId, owner, 'a target')
    if ((job.status === 'succeeded' || job.status === 'failed') !== (job.settlement !== null))
      refuse(`${owner} has a status that does not match its settlement.`)
  }
}

export const checkWorld: IntegrityCheck = (whole) => {
  for (const check of [checkFactions, checkBelongings, checkJobs]) check(whole)
}
