import type { Id } from '../core/fields'
import { groupBy, stringsIn } from '../core/lists'
import { type CampaignDocument, recordsOf, type Upgrade } from '../core/upgrade'
import { type Naming, OPEN, SECRET } from './kinds'

interface Posted {
  kind: string
  crewId: Id
  month: number
  cents: number
}

interface Page {
  fundId: Id
  month: number
  entries: { cents: number; origin?: object; crewId?: Id }[]
}

/** In format 1 only the journal says which sub-crew an entry in a shared fund was typed for. */
function markSubCrewEntries(document: CampaignDocument): void {
  const crews = recordsOf<{ id: Id; parentId: Id | null; ownFund: boolean }>(document, 'crews')
  const drawsOn = new Map(crews.filter(({ ownFund }) => !ownFund).map(({ id, parentId }) => [id, parentId]))
  const pages = new Map(
    recordsOf<Page>(document, 'ledger').map((page) => [`${page.fundId} ${page.month}`, page]),
  )
  for (const { lines } of recordsOf<{ lines: { event: Posted }[] }>(document, 'journal'))
    for (const { event } of lines) {
      if (event.kind !== 'entryPosted' || !drawsOn.has(event.crewId)) continue
      // The steps are counted, since a damaged file may have crews that are part of one another.
      let fundId = event.crewId
      for (let step = 0; step < crews.length && drawsOn.has(fundId); step++)
        fundId = drawsOn.get(fundId) ?? ''
      const entry = pages
        .get(`${fundId} ${event.month}`)
        ?.entries.find(({ cents, origin, crewId }) => cents === event.cents && !origin && !crewId)
      if (entry) entry.crewId = event.crewId
    }
}

/** In format 1 only the journal says that a tombstone was a job's. */
function markNamings(document: CampaignDocument): void {
  const jobIds = new Set(
    recordsOf<{ lines: { event: { jobId?: Id } }[] }>(document, 'journal').flatMap(({ lines }) =>
      lines.flatMap(({ event }) => event.jobId ?? []),
    ),
  )
  for (const tombstone of recordsOf<{ id: Id; wasParty?: boolean; naming?: Naming }>(
    document,
    'tombstones',
  )) {
    if (tombstone.wasParty) tombstone.naming = jobIds.has(tombstone.id) ? 'title' : 'proper'
    delete tombstone.wasParty
  }
}

interface Hideable {
  id: Id
  hidden?: boolean
  parentId?: Id | null
  crewId?: Id | null
}

const HIDEABLE = ['crews', 'factions', 'contacts', 'jobs', 'ships']

/** Format 1 does not say since when a record has been hidden, so all of its past counts as secret. */
function markSecretLines(document: CampaignDocument): void {
  const records = HIDEABLE.flatMap((collection) => recordsOf<Hideable>(document, collection))
  const owned = groupBy(records, ({ parentId, crewId }) => parentId ?? crewId)
  const hidden = new Set(records.filter((each) => each.hidden).map(({ id }) => id))
  for (const id of hidden) for (const each of owned.get(id) ?? []) hidden.add(each.id)
  const served = recordsOf<{ id: Id; members: { personId: Id }[] }>(document, 'crews').flatMap(
    ({ id, members }) => members.map(({ personId }) => ({ personId, crewId: id })),
  )
  for (const [personId, stints] of groupBy(served, (each) => each.personId))
    if (stints.every(({ crewId }) => hidden.has(crewId))) hidden.add(personId)
  for (const { lines } of recordsOf<{ lines: { event: object; secretIds?: Id[] }[] }>(document, 'journal'))
    for (const line of lines) {
      const secretIds = [...new Set(stringsIn(line.event))].filter((id) => hidden.has(id))
      if (secretIds.length > 0) line.secretIds = secretIds
    }
}

export const upgradeSecrecy: Upgrade = (document) => {
  delete (document.campaign as { withdrawnNotes?: unknown }).withdrawnNotes
  markSubCrewEntries(document)
  markNamings(document)
  markSecretLines(document)
  for (const collection of HIDEABLE)
    for (const record of recordsOf<{ hidden?: boolean }>(document, collection)) {
      Object.assign(record, record.hidden ? SECRET : OPEN)
      delete record.hidden
    }
}
