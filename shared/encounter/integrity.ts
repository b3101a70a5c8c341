import type { WholeCampaign } from '../campaign/state'
import { type IntegrityCheck, mustExist } from '../core/integrity'
import { refuse } from '../core/refusal'

function checkRunning({ encounters, crews, people }: WholeCampaign): void {
  if (encounters.size > 1) refuse('More than one encounter is running.')
  const { sides = [], actions = {} } = [...encounters.values()][0] ?? {}
  const fighting = new Set(sides.map((side) => side.crewId))
  if (fighting.size < sides.length) refuse('The encounter lists a crew twice.')
  for (const id of fighting) mustExist(crews, id, 'The encounter', 'a crew')
  for (const id of Object.keys(actions)) mustExist(people, id, 'The encounter', 'a member')
  for (const crew of crews.values())
    if (fighting.has(crew.id) !== (crew.muster !== null))
      refuse(`The crew “${crew.name}” and the encounter disagree on whether it takes part.`)
}

function checkPrompts({ prompts, crews, people }: WholeCampaign): void {
  for (const { id, queue } of prompts.values()) {
    mustExist(crews, id, 'A roll that is owed', 'a crew')
    const first = queue[0]?.owed.kind
    if (!first || first === 'line' || first === 'breakdown')
      refuse(`The rolls that “${crews.get(id)?.name}” owes do not start with a question.`)
    for (const { owed } of queue)
      if (owed.kind === 'victims')
        for (const personId of owed.personIds) mustExist(people, personId, 'A failed roll', 'a member')
  }
}

function checkExperience({ experience, crews }: WholeCampaign): void {
  const techniqueIds = new Set<string>()
  for (const { id, log, techniques } of experience.values()) {
    mustExist(crews, id, 'An XP log', 'a crew')
    const owner = `The crew “${crews.get(id)?.name}”`
    if (log.reduce((unspent, entry) => unspent + entry.points, 0) < 0)
      refuse(`${owner} has spent more XP than it earned.`)
    for (const technique of techniques) {
      if (techniqueIds.has(technique.id)) refuse(`${owner} has a technique that is listed twice.`)
      techniqueIds.add(technique.id)
    }
  }
}

export const checkEncounters: IntegrityCheck = (whole) => {
  checkRunning(whole)
  checkPrompts(whole)
  checkExperience(whole)
}
