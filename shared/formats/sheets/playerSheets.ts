import type { List } from '../../core/text/sheet'
import type { ListedFund } from '../../money/players'
import type { PlayerState } from '../../players/listing'
import { csv, figure, ledgerCsv } from './write'

export const listCsv = ({ columns, rows }: List): string =>
  csv([columns.map(({ label }) => label), ...rows.map(({ cells }) => cells)])

export const playerLedgerCsv = ({ campaign }: PlayerState, { months }: ListedFund): string =>
  ledgerCsv(
    campaign.calendar,
    months.flatMap(({ month, entries }) =>
      entries.map(({ cents, category, text }) => ({ month, cents, category, note: text })),
    ),
  )

export function playerReputationCsv({ crews, factions }: PlayerState): string {
  const open = crews.filter(({ sheet, archived }) => sheet && !archived)
  const standings = open.map(({ sheet }) => new Map(sheet?.standings))
  return csv([
    ['Faction', ...open.map(({ name }) => name)],
    ...factions
      .filter(({ facts }) => facts)
      .map(({ key, name }) => [name, ...standings.map((values) => figure(values.get(key)))]),
  ])
}
