import { listCsv, playerLedgerCsv, playerReputationCsv } from '@shared/formats/sheets/playerSheets'
import type { PlayerState } from '@shared/players/listing'

/** Every spreadsheet that the players may have. */
export const playerExports = (state: PlayerState): { name: string; write(): string }[] => [
  { name: `${state.campaign.name} reputation`, write: () => playerReputationCsv(state) },
  ...state.funds.map((fund) => ({ name: `${fund.name} ledger`, write: () => playerLedgerCsv(state, fund) })),
  ...state.crews.flatMap(({ name, sheet }) =>
    sheet ? { name: `${name} roster`, write: () => listCsv(sheet.lists.roster) } : [],
  ),
]
