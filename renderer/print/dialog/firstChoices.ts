import type { Id } from '@shared/core/fields'
import { lineage } from '@shared/crews/family'
import { fundHolder } from '@shared/money/funds'
import { visibilityOf } from '@shared/players/visibility'
import { CATALOG } from '../documents/catalog'
import type { Edition, Reader } from '../edition'
import type { PrintRequest } from '../public/openPrint'

function askedFor({ state }: Edition, request: PrintRequest): Id[] {
  if (request.document === 'crews') return request.crewIds ?? []
  if (request.document === 'ship') return request.shipId ? [request.shipId] : []
  if (request.document === 'prep') return [String(request.session ?? state.campaign.session)]
  if ('id' in request) return request.id ? [request.id] : []
  const crew = request.document === 'statement' && state.crews.get(request.crewId ?? '')
  // A sub-crew that gave up its fund still has that fund's statements.
  return crew ? [state.funds.has(crew.id) ? crew.id : fundHolder(state, crew).id] : []
}

/** Those that were asked for, or else all that are in play. */
export function firstSubjects(edition: Edition, request: PrintRequest): Set<Id> {
  const entry = CATALOG[request.document]
  const wanted = new Set(askedFor(edition, request))
  if (entry.startsEmpty) return wanted
  const subjects = entry.subjects(edition)
  const asked = subjects.filter(({ id }) => wanted.has(id))
  return new Set(
    (asked.length > 0 ? asked : subjects.filter(({ archived }) => !archived)).map(({ id }) => id),
  )
}

/** A crew sheet, a briefing and a page are handouts, unless the players are not to know of the crew or the job. */
export function firstReader({ state }: Edition, request: PrintRequest): Reader {
  if (request.document === 'page') return 'player'
  if (request.document === 'job')
    return !request.id || visibilityOf(state, request.id) !== 'secret' ? 'player' : 'gm'
  if (request.document !== 'crews') return 'gm'
  const crews = (request.crewIds ?? []).flatMap((id) => state.crews.get(id) ?? [])
  return crews.some((crew) => lineage(state, crew).some(({ visibility }) => visibility !== 'open'))
    ? 'gm'
    : 'player'
}
