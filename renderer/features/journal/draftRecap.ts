import { partyAndFunds } from '@shared/money/partyFunds'
import { recapText } from '@shared/recap/recap'
import { toldForRecap } from '@shared/recap/source'
import { readArchive } from '@renderer/stores/archive'
import { useCampaign } from '@renderer/stores/campaign'
import { usePages } from '@renderer/stores/pages'

/** A session's recap, from the campaign as it stands. */
export async function draftRecap(session: number, withSecrets: boolean = false): Promise<string> {
  const { state } = useCampaign()
  const [pageIndex, journal, ...ledgers] = await Promise.all([
    usePages().loadedIndex(),
    readArchive('journal', { prefix: '' }),
    ...[...partyAndFunds(state)].map((id) => readArchive('ledger', { prefix: `${id}.` })),
  ])
  const ledger = new Map(ledgers.flatMap((pages) => [...pages]))
  return recapText(toldForRecap({ ...state, pageIndex, journal, ledger }, session, withSecrets), session)
}
