import type { Tombstone } from '../campaign/schema'
import {
  type AnyRecord,
  assemble,
  type Collection,
  COLLECTIONS,
  type State,
  type WholeCampaign,
} from '../campaign/state'
import { wordsFor } from '../campaign/words'
import type { Id } from '../core/fields'
import { isHiddenCrew, subCrewsOf } from '../crews/family'
import { hasMember } from '../crews/roster'
import type { Crew } from '../crews/schema'
import type { License } from '../gear/schema'
import { hiddenIds } from '../players/secrets'

/** A campaign with at least the archived records of the crew that is packed. */
export type CrewSource = State & Pick<WholeCampaign, 'ledger' | 'standingHistory' | 'portraits'>

export const familyOf = (state: State, crew: Crew): Crew[] => [crew, ...subCrewsOf(state, crew)]

const picked = <Item>(records: ReadonlyMap<Id, Item>, ids: Iterable<Id | null>): Item[] =>
  [...new Set(ids)].flatMap((id) => (id !== null && records.get(id)) || [])

/** Every id that the crew's history names. */
function mentioned({ ledger, standingHistory, experience, arrears }: WholeCampaign): Set<Id> {
  const ids = [
    ...[...ledger.values()].flatMap(({ entries }) =>
      entries.flatMap(({ origin }) => (origin ? [origin.subjectId, origin.partyId] : [])),
    ),
    ...[...standingHistory.values()].flatMap(({ changes }) =>
      changes.flatMap(({ factionId, cause }) => [factionId, cause?.subjectId]),
    ),
    ...[...experience.values()].flatMap(({ log }) => log.map(({ subjectId }) => subjectId)),
    ...[...arrears.values()].map(({ billId }) => billId),
  ]
  return new Set(ids.flatMap((id) => id ?? []))
}

/** Names for the jobs, crews and the like that history mentions and that stay behind. */
function namesLeftBehind(source: State, packed: WholeCampaign): Tombstone[] {
  const [words, packedWords, hidden] = [wordsFor(source), wordsFor(packed), hiddenIds(source)]
  const parties = [source.factions, source.crews, source.contacts, source.ships, source.jobs]
  return [...mentioned(packed)]
    .filter((id) => words.name(id) !== packedWords.name(id))
    .map(
      (id) =>
        source.tombstones.get(id) ?? {
          id,
          name: words.name(id),
          hidden: hidden.has(id),
          wasParty: hidden.has(id) && parties.some((records) => records.has(id)),
        },
    )
}

/** A crew as a campaign of its own. Jobs, ships, the encounter and the journal belong to the campaign it leaves. */
export function packCrew(source: CrewSource, crew: Crew): WholeCampaign {
  const family = familyOf(source, crew)
  const crewIds = new Set(family.map(({ id }) => id))
  const personIds = new Set(family.flatMap(({ members }) => members.map(({ personId }) => personId)))
  const owned = <Item extends { crewId: Id }>(records: ReadonlyMap<Id, Item>): Item[] =>
    [...records.values()].filter(({ crewId }) => crewIds.has(crewId))

  // The crew takes over the fees that others paid for its members.
  const payerOf = ({ payerId, holderId }: License): Id | null =>
    payerId === null || crewIds.has(payerId) ? payerId : hasMember(crew, holderId) ? crew.id : null
  const licenses = [...source.licenses.values()]
    .filter(({ holderId }) => personIds.has(holderId))
    .map((license) => ({ ...license, payerId: payerOf(license) }))
  const people = picked(source.people, personIds)
  const standings = picked(source.standings, crewIds)
  const debts = owned(source.debts)
  const factionIds = new Set([
    ...standings.flatMap(({ values }) => Object.keys(values)),
    ...licenses.map(({ issuerId }) => issuerId),
    ...debts.map(({ creditorId }) => creditorId),
  ])
  const hidden = isHiddenCrew(source, crew)

  const records: Partial<Record<Collection, AnyRecord[]>> = {
    crews: family.map((each) => ({
      ...each,
      ...(each === crew && { parentId: null, ownFund: true, hidden }),
      muster: null,
    })),
    people,
    portraits: picked(
      source.portraits,
      people.map(({ portraitId }) => portraitId),
    ),
    experience: picked(source.experience, crewIds),
    factions: picked(source.factions, factionIds).map((faction) => ({
      ...faction,
      ties: faction.ties.filter(({ factionId }) => factionIds.has(factionId)),
    })),
    standings,
    standingHistory: picked(source.standingHistory, crewIds),
    licenses,
    gear: owned(source.gear).map((item) => ({
      ...item,
      ownerId: item.ownerId && personIds.has(item.ownerId) ? item.ownerId : null,
    })),
    contacts: owned(source.contacts),
    funds: picked(source.funds, crewIds),
    ledger: [...source.ledger.values()]
      .filter(({ fundId }) => crewIds.has(fundId))
      .map((page) => ({ ...page, entries: page.entries.map(({ closingId, ...entry }) => entry) })),
    bills: owned(source.bills),
    investments: owned(source.investments),
    debts: debts.map((debt) => ({
      ...debt,
      leavers: debt.leavers.filter(({ personId }) => personIds.has(personId)),
    })),
    arrears: owned(source.arrears),
  }
  // Not the campaign's own id: opened as a campaign, the file must never offer to replace that one.
  const campaign = { ...source.campaign, id: crew.id, notes: '', journalPages: 0, withdrawnNotes: [] }
  const packed = assemble(campaign, COLLECTIONS, (name) => records[name] ?? [])
  return { ...packed, tombstones: new Map(namesLeftBehind(source, packed).map((each) => [each.id, each])) }
}
