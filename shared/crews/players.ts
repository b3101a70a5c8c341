import type { State } from '../campaign/state'
import type { Id } from '../core/fields'
import { groupBy, sum } from '../core/lists'
import { listText } from '../core/text/format'
import { dotted, type Figure, type Track } from '../core/text/sheet'
import { type Badge, badgeOf, type Identity, identityOf, roughState, seenByName } from '../players/identity'
import { personNaming, stricter } from '../players/kinds'
import { forEach, type LineRules, type NameRule, whenOpen } from '../players/rules'
import type { View } from '../players/view'
import { conditionOf, type CrewCondition } from './condition'
import { subCrewsOf } from './family'
import { CREW_ROLES, type CrewRole } from './kinds'
import { hpLeftOf, isInAction, maxHpOf } from './member'
import type { Person } from './personSchema'
import { headsOf } from './roster'
import type { Crew, Membership } from './schema'
import { crewSheet } from './sheet'
import { STATUS_LABELS } from './text/labels'
import { crewScores, type ScoreFigures } from './text/scoreFigures'
import { hindranceText, scaleArithmetic, scaleText } from './text/terms'
import { crewTracks } from './text/tracks'

export const crewRule: NameRule<Crew> = {
  visibility: ({ visibility, parentId }, of) => (parentId ? stricter(visibility, of(parentId)) : visibility),
  standIn: 'a crew',
  naming: () => 'proper',
  address: ({ id }) => `/crews/${id}`,
}

type Served = Map<Id, (Pick<Membership, 'personId' | 'left'> & { crewId: Id })[]>
const served = new WeakMap<object, Served>()

/** Each person's crews, past and present. */
export function crewsByMember({ crews }: State): Served {
  if (!served.has(crews)) {
    const all = [...crews.values()].flatMap(({ id, members }) =>
      members.map(({ personId, left }) => ({ personId, left, crewId: id })),
    )
    served.set(
      crews,
      groupBy(all, ({ personId }) => personId),
    )
  }
  return served.get(crews) as Served
}

export const personRule: NameRule<Person> = {
  /** The players keep the name of someone who has left, and learn no more of them. */
  visibility({ id }, of, state) {
    const open = (crewsByMember(state).get(id) ?? []).filter(({ crewId }) => of(crewId) === 'open')
    return open.some(({ left }) => left === null) ? 'open' : open.length > 0 ? 'known' : 'secret'
  },
  standIn: 'someone',
  naming: personNaming,
  address: () => '/crews',
}

/** What the players have of a crew that is Known or Open. */
export interface CrewOutline extends Identity, Badge {
  archived: boolean
  size: string
  state: string
}

const SIZES: [most: number, word: string][] = [
  [0, 'Nobody'],
  [1, 'Alone'],
  [6, 'A handful'],
  [23, 'A band'],
  [149, 'Dozens'],
  [1499, 'Hundreds'],
]
export const roughSize = (heads: number): string => SIZES.find(([most]) => heads <= most)?.[1] ?? 'Thousands'

export function crewOutline(view: View, crew: Crew): CrewOutline {
  const { roster, hp } = conditionOf(view.state, crew)
  // A heavy hit is borne by the members, and leaves the crew's own HP as it was.
  const whole = sum(roster, (person) => person.count * maxHpOf(person))
  const left = sum(roster, (person) =>
    isInAction(person) ? person.count * Math.max(0, hpLeftOf(person)) : 0,
  )
  const share = Math.min(hp.max.value > 0 ? hp.left / hp.max.value : 1, whole > 0 ? left / whole : 1)
  const health = roughState(share, 1, ['Unhurt', 'Hurt', 'Badly hurt'])
  return {
    ...identityOf(view, crew),
    ...badgeOf(view, crew),
    archived: crew.archived,
    size: roughSize(headsOf(roster)),
    state: crew.status === 'active' ? health : STATUS_LABELS[crew.status],
  }
}

/** Each parent before its sub-crews, and the party first. A Known crew's role and parent stay the GM's. */
export function seenCrews(view: View): Crew[] {
  const crews = seenByName(view, view.state.crews.values())
  const rank = ({ id, role }: Crew): number =>
    view.isOpen(id) ? CREW_ROLES.indexOf(role) : CREW_ROLES.length
  const children = groupBy(
    crews.sort((a, b) => rank(a) - rank(b)),
    ({ id, parentId }) => (view.isOpen(id) ? parentId : null),
  )
  const below = (parentId: Id | null): Crew[] =>
    (children.get(parentId) ?? []).flatMap((crew) => [crew, ...below(crew.id)])
  return below(null)
}

export interface CrewFigures extends ScoreFigures {
  role: CrewRole
  subtitle: string
  heads: number
  scale: Figure
  tracks: Track[]
}

function scaleFigure({ text }: View, condition: CrewCondition): Figure {
  const [scale = null, baseScale = null] = [condition.scale, condition.baseScale].map(
    (each) => each && { ...each, name: text(each.name, 'Crew') },
  )
  const named = { ...condition, scale, baseScale }
  return { label: 'Scale', value: scaleText(named), note: scaleArithmetic(named) }
}

/** Apart from the figures, which would otherwise be worked out again whenever any crew changed. */
export function familyText(view: View, crew: Crew): string {
  const subCrews = subCrewsOf(view.state, crew).flatMap(({ id }) => (view.isOpen(id) ? view.title(id) : []))
  return dotted(
    crew.archived && 'Archived',
    crew.parentId && `Part of ${view.words.name(crew.parentId)}`,
    subCrews.length > 0 && `Includes ${listText(subCrews, 4)}`,
  )
}

export function crewFigures(view: View, crew: Crew): CrewFigures {
  const sheet = crewSheet(view.state, crew)
  const { condition } = sheet
  const motivator = crew.adHoc && view.text(crew.motivator)
  return {
    role: crew.role,
    subtitle: dotted(
      crew.adHoc && (motivator ? `A gathering driven by: ${motivator}` : 'A gathering'),
      crew.fearless && 'Fearless',
      sheet.hindrances.map(hindranceText).join(' '),
    ),
    heads: headsOf(condition.roster),
    scale: scaleFigure(view, condition),
    ...crewScores(sheet, view.words),
    tracks: crewTracks(condition, view.words),
  }
}

export const crewLines: LineRules = {
  ...forEach(['crewCreated', 'crewMoved', 'memberJoined', 'memberLeft'], whenOpen('crewId')),
  memberMoved: whenOpen('crewId', 'toId'),
  memberStateChanged: whenOpen('personId'),
}
