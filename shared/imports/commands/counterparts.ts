import { RAGTAG } from '../../appearance/kinds'
import type { Style } from '../../campaign/houseRulesSchema'
import type { State, WholeCampaign } from '../../campaign/state'
import type { Id } from '../../core/fields'
import { byAge, groupBy, nameKey } from '../../core/lists'
import { replaceRanges } from '../../notes/markdown/code'
import { replaceLinks } from '../../notes/markdown/links'
import { picturesIn } from '../../notes/markdown/pictures'
import type { Npc } from '../../people/schema'

type Named = { id: Id; name: string }

/** Pairs by name, one to one, from the file's ids to the campaign's. */
function pairByName<Item extends Named>(
  theirs: Iterable<Item>,
  ours: Iterable<Item>,
  fits: (their: Item, our: Item) => boolean = () => true,
): Map<Id, Id> {
  const free = groupBy(byAge(ours), ({ name }) => nameKey(name))
  return new Map(
    byAge(theirs).flatMap((their) => {
      const namesakes = free.get(nameKey(their.name)) ?? []
      const at = namesakes.findIndex((our) => fits(their, our))
      return at < 0 ? [] : namesakes.splice(at, 1).map((our): [Id, Id] => [their.id, our.id])
    }),
  )
}

/** The ids of links and pictures differ from one campaign to the next. */
const withoutIds = (text: string): string =>
  replaceLinks(
    replaceRanges(text, picturesIn(text), ({ caption }) => caption),
    ({ name }) => name,
  )

/** Two people can share a name, so ours stands for theirs only if that loses no word and tells no secret. */
const standsFor = (their: Npc, our: Npc): boolean =>
  their.visibility === our.visibility &&
  (['occupation', 'coverName', 'description', 'notes'] as const).every((field) =>
    withoutIds(our[field]).includes(withoutIds(their[field])),
  )

export interface Counterparts {
  factions: Map<Id, Id>
  npcs: Map<Id, Id>
  styles: Map<Id, Id>
  /** Worn by the arriving crews, and missing from this campaign's table. */
  newStyles: Style[]
}

/** What a campaign already has of the factions, NPCs and styles in a crew file. */
export function counterpartsIn(state: State, file: WholeCampaign): Counterparts {
  const styles = pairByName(file.campaign.rules.styles, state.campaign.rules.styles).set(RAGTAG, RAGTAG)
  const worn = new Set([...file.crews.values()].flatMap((crew) => [crew.styleId, crew.temporaryStyleId]))
  return {
    factions: pairByName(file.factions.values(), state.factions.values()),
    npcs: pairByName(file.npcs.values(), state.npcs.values(), standsFor),
    styles,
    newStyles: file.campaign.rules.styles.filter(({ id }) => worn.has(id) && !styles.has(id)),
  }
}
