import type { Crew } from '@shared/crews/schema'
import { byName } from '@shared/core/lists'
import { priceRow } from '@shared/standing/prices'
import { reputationOf, REPUTATIONS } from '@shared/standing/reputation'
import { countText, signedText } from '@shared/core/text/format'
import { FACTION_KIND_LABELS, priceText, regardText, reputationText } from '@shared/standing/text'
import type { Edition } from '../edition'
import { type Block, centered, type List, type Part, gmNotes, rowsOf, wide } from '../sheet'

/** Up to this many crews, a cell has room for the reputation's name. */
const FEW_CREWS = 5
const CREWS_ACROSS = 15

function gridOf({ state }: Edition, crews: Crew[]): List {
  const roomy = crews.length <= FEW_CREWS
  const cell = (value: number | null): string =>
    value === null ? '' : (roomy ? reputationText : signedText)(value)
  return {
    title: 'Standing with each faction',
    aside: 'An empty cell: not met',
    grid: true,
    columns: [
      { label: 'Faction' },
      { label: 'Kind', width: 20 },
      ...crews.map(({ name }) => (roomy ? { label: name, width: 23 } : centered(name, 8))),
    ],
    rows: rowsOf(
      byName(state.factions.values()).map((faction) => [
        faction.name,
        FACTION_KIND_LABELS[faction.kind],
        ...crews.map((crew) => cell(reputationOf(state, crew.id, faction.id))),
      ]),
    ),
  }
}

const keyOf = ({ state }: Edition): Block => ({
  kind: 'figures',
  figures: REPUTATIONS.map((value) => ({
    label: regardText(value),
    value: signedText(value),
    note: priceText(priceRow(state.campaign.rules, value)),
  })),
})

/** One part for each band of crews that fits across a page. The factions run on down its pages. */
export function gridParts(edition: Edition, crews: Crew[]): Part[] {
  const { factions } = edition.state
  const bands = Math.ceil(crews.length / CREWS_ACROSS)
  const across = Math.ceil(crews.length / bands)
  return Array.from({ length: bands }, (_, band) => {
    const shown = crews.slice(band * across, (band + 1) * across)
    const range = `${band * across + 1}–${band * across + shown.length} of ${crews.length}`
    const name = bands > 1 ? `Reputation, crews ${range}` : 'Reputation'
    const noted = band === bands - 1 ? byName(factions.values()) : []
    return {
      name,
      make: () => ({
        eyebrow: edition.imprint,
        title: name,
        subtitle: `${countText(crews.length, 'crew')} and ${countText(factions.size, 'faction')}`,
        corner: [],
        blocks: [keyOf(edition), wide(gridOf(edition, shown)), ...gmNotes(noted)],
      }),
    }
  })
}
