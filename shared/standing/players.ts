import { groupBy } from '../core/lists'
import { capitalized } from '../core/text/format'
import { dotted, type List, right } from '../core/text/sheet'
import type { Crew } from '../crews/schema'
import { type Badge, badgeOf, type Identity, identityOf, seenByName } from '../players/identity'
import { type LineRules, type NameRule, whenOpen } from '../players/rules'
import type { View } from '../players/view'
import { priceRow } from './prices'
import { REPUTATIONS, type Tie, tiesAmong } from './reputation'
import type { Cause, Faction } from './schema'
import { causeText, FACTION_KIND_LABELS, priceText, regardText, reputationText } from './text'

export const factionRule: NameRule<Faction> = {
  visibility: ({ visibility }) => visibility,
  standIn: 'a faction',
  naming: () => 'proper',
  address: ({ id }) => `/factions/${id}`,
}

export interface ListedFaction extends Identity, Badge {
  /** Null while the faction is only Known. */
  facts: { kind: string; leader: string; crews: string[]; allies: string[]; rivals: string[] } | null
}

function listFaction(view: View, faction: Faction, crews: readonly Crew[] = []): ListedFaction {
  const tied = (wanted: string): string[] =>
    faction.ties.flatMap(({ factionId, stance }) =>
      stance === wanted && view.isOpen(factionId) ? view.title(factionId) : [],
    )
  const facts = {
    kind: FACTION_KIND_LABELS[faction.kind],
    leader: view.isOpen(faction.leaderId) ? view.title(faction.leaderId) : '',
    crews: crews.map(({ id }) => view.title(id)),
    allies: tied('ally'),
    rivals: tied('rival'),
  }
  return {
    ...identityOf(view, faction),
    ...badgeOf(view, faction),
    facts: view.isOpen(faction.id) ? facts : null,
  }
}

export const listFactions = (view: View): ListedFaction[] =>
  view.part('factions', { label: 'A faction', address: '/factions' }, (inner) => {
    // Whom a crew belongs to is a fact about it, which players have only while it is Open.
    const open = seenByName(inner, inner.state.crews.values()).filter(
      ({ id, archived }) => inner.isOpen(id) && !archived,
    )
    const crews = groupBy(open, ({ factionId }) => factionId)
    return seenByName(inner, inner.state.factions.values()).map((each) =>
      listFaction(inner, each, crews.get(each.id)),
    )
  })

/** By the keys of the factions. */
export const listTies = (view: View): Tie[] =>
  view.part('ties', { label: 'A faction', address: '/factions' }, (inner) =>
    tiesAmong(seenByName(inner, inner.state.factions.values()).filter(({ id }) => inner.isOpen(id))).map(
      ({ from, to, stance }) => ({ from: inner.key(from), to: inner.key(to), stance }),
    ),
  )

export interface Regard {
  value: number
  label: string
  prices: string
}

/** What each reputation is called and does, worst first. */
export const listRegards = ({ state }: View): Regard[] =>
  REPUTATIONS.map((value) => ({
    value,
    label: regardText(value),
    prices: priceText(priceRow(state.campaign.rules, value)),
  }))

export type Standing = [factionKey: string, value: number]

export const standingList = ({ state, isOpen, key }: View, crew: Crew): Standing[] =>
  Object.entries(state.standings.get(crew.id)?.values ?? {})
    .filter(([factionId]) => isOpen(factionId))
    .map(([factionId, value]): Standing => [key(factionId), value])

/** That a faction has an ally or a rival is a fact about both. */
const toldCause = (view: Omit<View, 'state'>, cause?: Cause): Cause | undefined =>
  cause && (cause.kind === 'job' ? view.isSeen : view.isOpen)(cause.subjectId) ? cause : undefined

/** Newest first. */
export const reputationLogList = (view: View, crew: Crew): List => ({
  title: 'Changes of reputation',
  columns: [{ label: 'Faction' }, right('Month', 30), right('Became', 24)],
  rows: (view.state.standingHistory.get(crew.id)?.changes ?? [])
    .filter(({ factionId }) => view.isOpen(factionId))
    .reverse()
    .map((change) => {
      const cause = toldCause(view, change.cause)
      return {
        cells: [view.title(change.factionId), view.words.month(change.month), reputationText(change.to)],
        detail: dotted(cause && capitalized(causeText(cause, view.words)), view.note(change)),
      }
    }),
})

export const standingLines: LineRules = {
  // That nobody leads it any more would give away a leader who was Secret.
  factionLed: (event, view) => view.isOpen(event.factionId) && view.isOpen(event.leaderId) && event,
  factionsTied: whenOpen('factionId', 'otherId'),
  // The journal's copy of a reason would outlast the GM's unsharing it, so players read it in the history alone.
  reputationChanged: (event, view) =>
    view.isOpen(event.crewId) &&
    view.isOpen(event.factionId) && { ...event, cause: toldCause(view, event.cause), note: '' },
}
