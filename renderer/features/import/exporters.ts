import { draftsOf } from '@shared/imports/commands/known'
import { campaignText } from '@shared/formats/campaignText'
import { archivesToPack, packCrew } from '@shared/formats/crewFileContents'
import type { SheetKind } from '@shared/formats/sheets/columns'
import {
  LEDGER_TEMPLATE,
  ledgerCsv,
  reputationCsv,
  ROSTER_TEMPLATE,
  rosterCsv,
} from '@shared/formats/sheets/write'
import type { Crew } from '@shared/crews/schema'
import type { Id } from '@shared/core/fields'
import { byName } from '@shared/core/lists'
import { activeCrews } from '@shared/crews/family'
import { groupAlike, rosterOf } from '@shared/crews/roster'
import { capitalized } from '@shared/core/text/format'
import { host } from '@renderer/host'
import type { FileKind } from '@renderer/host/host'
import { readArchive } from '@renderer/stores/archive'
import { useCampaign } from '@renderer/stores/campaign'
import { toast } from '@renderer/ui/toasts'

async function save(kind: FileKind, name: string, text: string): Promise<void> {
  if (await host.saveFile(kind, name, text)) toast(`Exported ${name}.`)
}

export function exportRoster(crew: Crew): Promise<void> {
  const rows = groupAlike(rosterOf(useCampaign().state, crew))
  return save('csv', `${crew.name} roster`, rosterCsv(rows.map(({ person }) => person)))
}

export async function exportLedger(fundId: Id): Promise<void> {
  const pages = await readArchive('ledger', { prefix: `${fundId}.` })
  const { state, words } = useCampaign()
  await save(
    'csv',
    `${words.name(fundId)} ledger`,
    ledgerCsv(state.campaign.calendar, draftsOf(pages.values(), words)),
  )
}

export function exportReputation(): Promise<void> {
  const { state } = useCampaign()
  const text = reputationCsv(state, activeCrews(state), byName(state.factions.values()))
  return save('csv', `${state.campaign.name} reputation`, text)
}

export const saveTemplate = (kind: SheetKind): Promise<void> =>
  save('csv', `${capitalized(kind)} template`, kind === 'roster' ? ROSTER_TEMPLATE : LEDGER_TEMPLATE)

export async function exportCrew(crew: Crew): Promise<void> {
  const { state } = useCampaign()
  const archives = archivesToPack(state, crew).map(async ([name, prefixes]) => {
    const found = await Promise.all(prefixes.map((prefix) => readArchive(name, { prefix })))
    return [name, new Map(found.flatMap((records) => [...records]))]
  })
  const source = { ...state, ...Object.fromEntries(await Promise.all(archives)) }
  await save('crew', crew.name, campaignText(packCrew(source, crew)))
}
