import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { onTestFinished, vi } from 'vitest'
import { campaignText } from '@shared/formats/campaignText'
import { blankCampaign } from '@shared/campaign/blank'
import { blankCrew } from '@shared/crews/blank'
import { COMMON_MONTHS } from '@shared/time/calendar'

/** An empty data folder for this test alone. */
export function useDataFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'crewbook-'))
  vi.stubEnv('CREWBOOK_DATA', folder)
  onTestFinished(() => rmSync(folder, { recursive: true }))
  return folder
}

let revision = 0

/** Each call is the next revision of that copy. */
export function campaignBytes(name = 'Far Reach', copy = 'desk') {
  const crewNames = ['Owls', 'Rats\n]\n{']
  const origin = { copy, revision: ++revision, changedAt: 1, seen: { [copy]: revision } }
  const blank = blankCampaign('far', name, { monthNames: [...COMMON_MONTHS], startMonth: 2, startYear: 3025 })
  const crews = new Map(crewNames.map((crew, index) => [`c${index}`, blankCrew(`c${index}`, crew)]))
  return Buffer.from(campaignText({ ...blank, crews }, origin))
}
