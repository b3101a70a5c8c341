import type { WholeCampaign } from '../campaign/state'
import { type IntegrityCheck } from '../core/integrity'
import { refuse } from '../core/refusal'

function checkRunning({ encounters, crews }: WholeCampaign): void {
  if (encounters.size > 1) refuse('More than one encounter is running.')
  const { combatants = [] } = [...encounters.values()][0] ?? {}
  const fighting = new Set(combatants.map((each) => each.crewId))
  if (fighting.size < combatants.length) refuse('The encounter lists a crew twice.')
  for (const crew of crews.values())
    if (fighting.has(crew.id) !== (crew.muster !== null))
      refuse(`The crew “${crew.name}” and the encounter disagree on whether it takes part.`)
}

function checkPrompts({ prompts, crews }: WholeCampaign): void {
  for (const { id, queue } of prompts.values()) {
    const first = queue[0]?.owed.kind
    if (!first || first === 'line' || first === 'breakdown')
      refuse(`The rolls that “${crews.get(id)?.name}” owes do not start with a question.`)
  }
}

export const checkEncounters: IntegrityCheck = (whole) => {
  checkRunning(whole)
  checkPrompts(whole)
}
