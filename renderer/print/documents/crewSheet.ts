import { type Block, type List, type Sheet, sideBySide, wide } from '@shared/core/text/sheet'
import type { ListName } from '@shared/crews/text/headings'
import type { ScoreFigures } from '@shared/crews/text/scoreFigures'
import type { ListedCrew, ListedSheet } from '@shared/players/crewPages'
import type { Listing } from '@shared/players/listing'
import { moneyIn, reputationList } from '@shared/players/reading'

/** Past this many factions, reputation takes both sides of the page. */
const MANY_FACTIONS = 16

export function arrange(lists: Record<ListName, List>): Block[] {
  const { reputation, contacts, licenses, gear, experience } = lists
  const half = Math.ceil(reputation.rows.length / 2)
  const standing =
    reputation.rows.length > MANY_FACTIONS
      ? [
          sideBySide([licenses, gear], [experience, contacts]),
          sideBySide(
            [{ ...reputation, rows: reputation.rows.slice(0, half) }],
            [{ ...reputation, title: 'Reputation, continued', rows: reputation.rows.slice(half) }],
          ),
        ]
      : [sideBySide([reputation, contacts], [licenses, gear, experience])]
  return [
    wide(lists.roster),
    sideBySide([lists.ranged], [lists.melee]),
    sideBySide([lists.languages], [lists.cultures]),
    wide(lists.appearance),
    sideBySide([lists.bills], [lists.investments, lists.debts]),
    ...standing,
  ]
}

export const scoreBlocks = ({ major, minor }: ScoreFigures): Block[] => [
  { kind: 'figures', figures: major, large: true },
  { kind: 'figures', figures: minor },
]

export function crewSheet(listing: Listing, crew: ListedCrew): Omit<Sheet, 'eyebrow'> {
  const sheet = crew.sheet as ListedSheet
  const { fund } = sheet
  const note = fund?.key === crew.key ? 'The crew’s own' : `Shared with ${fund?.holder}`
  return {
    title: crew.name,
    subtitle: sheet.subtitle,
    corner: [sheet.scale, ...(fund ? [{ label: 'Fund', value: moneyIn(listing, fund.cents), note }] : [])],
    blocks: [
      ...scoreBlocks(sheet),
      { kind: 'tracks', tracks: sheet.tracks },
      ...arrange({ ...sheet.lists, reputation: reputationList(listing, sheet) }),
    ],
  }
}
