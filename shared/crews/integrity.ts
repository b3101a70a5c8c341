import type { Id } from '../core/fields'
import { type IntegrityCheck, mustExist } from '../core/integrity'
import { LIMITS } from '../core/limits'
import { refuse } from '../core/refusal'
import type { Crew } from './schema'

const serving = (crew: Crew): Id[] =>
  crew.members.filter((each) => each.left === null).map((each) => each.personId)

export const checkCrews: IntegrityCheck = ({ campaign, crews, journal }) => {
  const styles = new Map(campaign.rules.styles.map((style) => [style.id, style]))
  const rosters = new Map([...crews.values()].map((crew) => [crew.id, new Set(serving(crew))]))

  for (const crew of crews.values()) {
    const owner = `The crew “${crew.name}”`
    mustExist(styles, crew.styleId, owner, 'a style')
    mustExist(styles, crew.temporaryStyleId, owner, 'a style')
    if (new Set(crew.members.map((each) => each.personId)).size < crew.members.length)
      refuse(`${owner} lists a member twice.`)

    if (!crew.keepsBooks && crew.role !== 'opposition')
      refuse(`${owner} keeps no books, but is not Opposition.`)

    if (crew.parentId === null) {
      if (!crew.ownFund) refuse(`${owner} has no fund, and no parent to draw on.`)
      continue
    }
    let depth = 0
    for (let above: Crew | undefined = crew; above?.parentId; above = crews.get(above.parentId)) {
      if (above.parentId === crew.id) refuse(`${owner} is a sub-crew of itself.`)
      if (++depth > LIMITS.nesting)
        refuse(`${owner} is in a loop of sub-crews, or over ${LIMITS.nesting} deep.`)
    }
    const parentRoster = rosters.get(crew.parentId)
    if (!serving(crew).every((id) => parentRoster?.has(id)))
      refuse(`${owner} has a member whom its parent lacks.`)
  }

  if (journal.size !== campaign.journalPages) refuse('The journal has pages missing, or too many.')
  for (let page = 1; page <= journal.size; page++) mustExist(journal, String(page), 'The journal', 'a page')
}
