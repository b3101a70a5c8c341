import {
  ARCHIVED,
  type ArchivedCollection,
  type Collection,
  COLLECTION_FACTS,
  COLLECTIONS,
} from '../campaign/collections'
import type { Tombstone } from '../campaign/schema'
import { SCHEMAS } from '../campaign/schemas'
import { type AnyRecord, assemble, type State, type WholeCampaign } from '../campaign/state'
import { tombstoneMaker } from '../campaign/tombstones'
import { wordsFor } from '../campaign/words'
import type { Id } from '../core/fields'
import { CLEARED, mapIdsAndMonths, mapReferences, referencesIn } from '../core/references'
import { refuse } from '../core/refusal'
import { crewVisibility, subCrewsOf } from '../crews/family'
import { hasMember } from '../crews/roster'
import type { Crew } from '../crews/schema'
import type { License } from '../gear/schema'
import { linesOf } from '../money/upkeep/revise'
import { picturesInNotes } from '../notes/recordPictures'

/** A campaign with at least the archived records that `archivesToPack` names. */
export type CrewSource = State & Partial<WholeCampaign>

type Taken = Record<Collection, Set<Id>>

const familyOf = (state: State, crew: Crew): Crew[] => [crew, ...subCrewsOf(state, crew)]

/** The crew's family, what it owns, and what those records refer to, as the table of collections has it. */
function idsToPack(source: CrewSource, crew: Crew): Taken {
  const taken = Object.fromEntries(COLLECTIONS.map((name) => [name, new Set()])) as Taken
  function take(name: Collection, id: Id): void {
    if (taken[name].has(id)) return
    taken[name].add(id)
    const record = source[name]?.get(id)
    for (const pictureId of picturesInNotes(record)) take('pictures', pictureId)
    // A faction does not bring along its leader, allies and rivals, nor a friend or foe another crew's member.
    for (const { to, id } of record ? referencesIn(SCHEMAS[name], record) : [])
      if (
        to !== name &&
        (to !== 'npcs' || name !== 'factions') &&
        (to !== 'people' || name === 'crews') &&
        COLLECTION_FACTS[to].inCrewFile === 'referenced'
      )
        take(to, id)
  }
  for (const { id } of familyOf(source, crew)) take('crews', id)
  // A member who is also an NPC brings that record, which may be all that keeps them Secret.
  for (const { id, memberId } of source.npcs.values())
    if (memberId && taken.people.has(memberId)) take('npcs', id)
  for (const name of COLLECTIONS.filter((each) => COLLECTION_FACTS[each].inCrewFile === 'owned'))
    for (const record of source[name]?.values() ?? []) {
      const owners = referencesIn(SCHEMAS[name], record).filter(({ onDelete }) => onDelete === 'deleteAlong')
      if (owners.length > 0 && owners.every(({ to, id }) => taken[to].has(id))) take(name, record.id)
    }
  return taken
}

/** The archived records that `packCrew` needs, as the starts of their ids. */
export function archivesToPack(state: State, crew: Crew): [ArchivedCollection, Id[]][] {
  const taken = idsToPack(state, crew)
  return ARCHIVED.map((name) => [
    name,
    [...taken[COLLECTION_FACTS[name].inCrewFile === 'owned' ? 'crews' : name]],
  ])
}

/** Every id that the packed records name, in their history too. */
function mentioned(packed: WholeCampaign): Set<Id> {
  const ids = new Set<Id>()
  const collect = { id: (id: Id): Id => (ids.add(id), id), month: (month: number): number => month }
  for (const name of COLLECTIONS)
    for (const record of packed[name].values()) mapIdsAndMonths(SCHEMAS[name], record, collect)
  return ids
}

/** Names for the jobs, crews and the like that history mentions and that stay behind. */
function namesLeftBehind(source: State, packed: WholeCampaign): Tombstone[] {
  const [words, packedWords, tombstoneOf] = [wordsFor(source), wordsFor(packed), tombstoneMaker(source)]
  return [...mentioned(packed)]
    .filter((id) => words.name(id) !== packedWords.name(id))
    .map((id) => source.tombstones.get(id) ?? { ...tombstoneOf({ id, name: words.name(id) }), crewIds: [] })
}

/** A crew as a campaign of its own. References to what stays behind are cleared. */
export function packCrew(source: CrewSource, crew: Crew): WholeCampaign {
  const taken = idsToPack(source, crew)
  const reopened = [...source.reopenings.values()].flatMap(({ funds }) => linesOf(funds))
  if (reopened.some(({ crewId, payee }) => taken.crews.has(crewId) || taken.crews.has(payee?.crewId ?? '')))
    refuse(`Close the reopened months first. The file of ${crew.name} would lack their upkeep.`)
  // The crew takes over the fees that others paid for its members.
  const payerOf = ({ payerId, holderId }: License): Id | null =>
    payerId && !taken.crews.has(payerId) && hasMember(crew, holderId) ? crew.id : payerId
  const leaving: CrewSource = {
    ...source,
    licenses: new Map([...source.licenses].map(([id, each]) => [id, { ...each, payerId: payerOf(each) }])),
    crews: new Map(
      familyOf(source, crew).map((each) => [
        each.id,
        {
          ...each,
          ...(each === crew && { ownFund: true, visibility: crewVisibility(source, crew) }),
          muster: null,
        },
      ]),
    ),
  }
  const recordsOf = (name: Collection): AnyRecord[] =>
    [...taken[name]].flatMap((id) => {
      const record = leaving[name]?.get(id)
      const kept =
        record && mapReferences(SCHEMAS[name], record, (id, { to }) => (taken[to].has(id) ? id : CLEARED))
      return kept && kept !== CLEARED ? kept : []
    })
  // Not the campaign's own id: opened as a campaign, the file must never offer to replace that one.
  const campaign = { ...source.campaign, loosePictureIds: [], id: crew.id, notes: '', journalPages: 0 }
  const packed = assemble(campaign, COLLECTIONS, recordsOf)
  return { ...packed, tombstones: new Map(namesLeftBehind(source, packed).map((each) => [each.id, each])) }
}
