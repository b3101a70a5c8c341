import type { RouteLocationNormalizedLoaded } from 'vue-router'
import { router } from '@renderer/screens'
import { openPrint, type PrintRequest } from './openPrint'

function requestFor({ name, params }: RouteLocationNormalizedLoaded): PrintRequest {
  const id = String(params.id ?? '') || undefined
  if (name === 'Ledger') return { document: 'statement', crewId: id }
  if (name === 'Upkeep') return { document: 'statement' }
  if (name === 'Reputation') return { document: 'reputation' }
  if (name === 'Ships') return { document: 'ship', shipId: id }
  if (name === 'Jobs') return { document: 'job', id }
  if (name === 'Notes') return { document: 'page', id }
  if (name === 'Encounter') return { document: 'opposition' }
  if (name === 'Journal' || name === 'Calendar' || name === 'Factions') return { document: 'prep' }
  return { document: 'crews', crewIds: id ? [id] : undefined }
}

/** Opens the print dialog on the document that suits the present screen. */
export const printScreen = (): Promise<void> => openPrint(requestFor(router.currentRoute.value))
