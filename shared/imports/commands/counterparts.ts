import { RAGTAG } from '../../appearance/kinds'
import type { Style } from '../../campaign/houseRulesSchema'
import type { State, WholeCampaign } from '../../campaign/state'
import type { Id } from '../../core/fields'
import { byAge, groupBy, nameKey } from '../../core/lists'

type Named = { id: Id; name: string }

/** Pairs by name, one to one, from the file's ids to the campaign's. */
function pairByName(theirs: Iterable<Named>, ours: Iterable<Named>): Map<Id, Id> {
  const free = groupBy(byAge(ours), ({ name }) => nameKey(name))
  return new Map(
    byAge(theirs).flatMap(({ id, name }) => {
      const match = free.get(nameKey(name))?.shift()
      return match ? [[id, match.id]] : []
    }),
  )
}

export interface Counterparts {
  factions: Map<Id, Id>
  styles: Map<Id, Id>
  /** Worn by the arriving crews, and missing from this campaign's table. */
  newStyles: Style[]
}

/** What a campaign already has of the factions and styles in a crew file. */
export function counterpartsIn(state: State, file: WholeCampaign): Counterparts {
  const styles = pairByName(file.campaign.rules.styles, state.campaign.rules.styles).set(RAGTAG, RAGTAG)
  const worn = new Set([...file.crews.values()].flatMap((crew) => [crew.styleId, crew.temporaryStyleId]))
  return {
    factions: pairByName(file.factions.values(), state.factions.values()),
    styles,
    newStyles: file.campaign.rules.styles.filter(({ id }) => worn.has(id) && !styles.has(id)),
  }
}
