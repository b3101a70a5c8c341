import { countText, signedText } from '@shared/core/text/format'
import { type Block, centered, type List, rowsOf, type Sheet, wide } from '@shared/core/text/sheet'
import type { ListedCrew } from '@shared/players/crewPages'
import type { Listing } from '@shared/players/listing'
import { reputationText } from '@shared/standing/text'

/** Up to this many crews, a cell has room for the reputation's name. */
const FEW_CREWS = 5
const CREWS_ACROSS = 15
const MOST_CELLS = 5000

function gridOf({ factions }: Listing, crews: ListedCrew[], roomy: boolean): List {
  const standings = crews.map(({ sheet }) => new Map(sheet?.standings))
  const cell = (value?: number): string =>
    value === undefined ? '' : (roomy ? reputationText : signedText)(value)
  return {
    title: 'Standing with each faction',
    aside: 'No number: not met',
    grid: true,
    columns: [
      { label: 'Faction' },
      { label: 'Kind', width: 20 },
      ...crews.map(({ name }) => (roomy ? { label: name, width: 23 } : centered(name, 8))),
    ],
    rows: rowsOf(
      factions.flatMap(({ key, name, facts }) =>
        facts ? [[name, facts.kind, ...standings.map((values) => cell(values.get(key)))]] : [],
      ),
    ),
  }
}

const keyOf = ({ regards }: Listing): Block => ({
  kind: 'figures',
  figures: regards.map(({ label, value, prices }) => ({ label, value: signedText(value), note: prices })),
})

export interface Band {
  name: string
  from: number
  to: number
}

/** Each band of crews fits across a page. The factions run on down its pages. */
export function bandsOf(crews: number): Band[] {
  const bands = Math.ceil(crews / CREWS_ACROSS)
  const across = Math.ceil(crews / bands)
  return Array.from({ length: bands }, (_, band) => {
    const [from, to] = [band * across, Math.min(crews, (band + 1) * across)]
    return { name: bands > 1 ? `Reputation, crews ${from + 1}–${to} of ${crews}` : 'Reputation', from, to }
  })
}

export function gridSheet(
  listing: Listing,
  crews: ListedCrew[],
  { name, from, to }: Band,
): Omit<Sheet, 'eyebrow'> {
  const grid = gridOf(listing, crews.slice(from, to), to - from <= FEW_CREWS)
  return {
    title: name,
    subtitle: `${countText(crews.length, 'crew')} and ${countText(grid.rows.length, 'faction')}`,
    corner: [],
    isDense: crews.length * grid.rows.length > MOST_CELLS,
    blocks: [keyOf(listing), wide(grid)],
  }
}
