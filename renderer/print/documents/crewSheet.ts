import { groupBy } from '@shared/core/lists'
import { countText, signedText } from '@shared/core/text/format'
import { type Block, dotted, type List, rowsOf, type Sheet, sideBySide, wide } from '@shared/core/text/sheet'
import { HEADINGS, type ListName } from '@shared/crews/text/headings'
import type { ScoreFigures } from '@shared/crews/text/scoreFigures'
import type { ListedCrew, ListedSheet } from '@shared/players/crewPages'
import type { Listing } from '@shared/players/listing'
import { badgeIn, moneyIn, reputationList } from '@shared/players/reading'

/** Past this many factions, those of one standing share a row. */
const MANY_FACTIONS = 16

/** Best first. */
function byStanding({ factions, regards }: Listing, { standings }: ListedSheet): List {
  const values = new Map(standings)
  const groups = groupBy(factions, ({ key }) => values.get(key))
  const rows = regards.toReversed().flatMap(({ value, label, prices }) => {
    const names = groups.get(value)?.map(({ name }) => name)
    return names ? [[`${signedText(value)} ${label}`, prices, dotted(...names)]] : []
  })
  return {
    title: HEADINGS.reputation.title,
    aside: countText(standings.length, 'faction'),
    led: true,
    columns: [
      { label: 'Standing', width: 22 },
      { label: 'Prices', width: 27 },
      { label: 'Factions', isSmall: true },
    ],
    rows: rowsOf(rows),
  }
}

export function arrange(lists: Record<ListName, List>, grouped?: List): Block[] {
  const { reputation, contacts, licenses, gear, experience } = lists
  const standing = grouped
    ? [sideBySide([licenses, gear], [experience, contacts]), wide(grouped)]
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
    badge: badgeIn(crew),
    subtitle: sheet.subtitle,
    corner: [sheet.scale, ...(fund ? [{ label: 'Fund', value: moneyIn(listing, fund.cents), note }] : [])],
    blocks: [
      ...scoreBlocks(sheet),
      { kind: 'tracks', tracks: sheet.tracks },
      ...arrange(
        { ...sheet.lists, reputation: reputationList(listing, sheet) },
        sheet.standings.length > MANY_FACTIONS ? byStanding(listing, sheet) : undefined,
      ),
    ],
  }
}
