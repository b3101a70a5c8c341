import type { PlayerState } from '@shared/players/listing'
import { host } from '@renderer/host'
import { toast } from '@renderer/ui/toasts'

type Writers = typeof import('@shared/formats/sheets/playerSheets')

/** A menu of every spreadsheet that the players may have. */
export function playerExports(state: PlayerState): { label: string; run: () => Promise<void> }[] {
  const item = (
    name: string,
    write: (writers: Writers) => string,
  ): ReturnType<typeof playerExports>[number] => ({
    label: name,
    async run() {
      const text = write(await import('@shared/formats/sheets/playerSheets'))
      if (await host.saveFile('csv', name, text)) toast(`Exported ${name}.`)
    },
  })
  return [
    item(`${state.campaign.name} reputation`, (writers) => writers.playerReputationCsv(state)),
    ...state.funds.map((fund) =>
      item(`${fund.name} ledger`, (writers) => writers.playerLedgerCsv(state, fund)),
    ),
    ...state.crews.flatMap(({ name, sheet }) =>
      sheet ? item(`${name} roster`, (writers) => writers.listCsv(sheet.lists.roster)) : [],
    ),
  ]
}
