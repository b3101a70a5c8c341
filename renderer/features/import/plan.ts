import { type DatedDraft, withoutKnown } from '@shared/imports/commands/known'
import { lookalikeOf, matchArrivals } from '@shared/imports/commands/match'
import { type MemberImport, unlistedGear } from '@shared/imports/commands/members'
import { type Arrival, mergedPerson } from '@shared/imports/commands/merge'
import type { EntryDraft } from '@shared/formats/drafts'
import { blankPerson } from '@shared/crews/blank'
import type { Crew } from '@shared/crews/schema'
import type { Person } from '@shared/crews/personSchema'
import type { State } from '@shared/campaign/state'
import { type AlikeRows, groupAlike, hasMember, rosterOf } from '@shared/crews/roster'
import { partText, struckElsewhere } from '../crews/public/rowParts'
import { differences } from './differences'
import type { CharacterPart, Part, SheetPart } from './parts'

export interface PlannedMember extends MemberImport {
  /** Who Crewbook takes this to be, whatever the GM then chose. */
  suggested: AlikeRows | null
  /** Who this may be under a new name, if nobody is suggested. */
  lookalike?: AlikeRows | null
  /** As they will be. */
  person: Person
  /** Null for a new member. */
  changes: string[] | null
  /** False when the import would leave them just as they are. */
  matters: boolean
}

/** What one part of the preview will do. */
export interface Plan {
  members: PlannedMember[]
  entries: EntryDraft[]
  /** How many of its rows the roster or the ledger has already. */
  known: number
}

export interface Target {
  state: State
  /** Absent for a new crew. */
  crew: Crew | undefined
  ledger: readonly DatedDraft[]
}

function planMember(arrival: Arrival, suggested: AlikeRows | null, rows: AlikeRows | null): PlannedMember {
  const person = mergedPerson(rows?.person ?? blankPerson('', arrival.name), arrival)
  const changes = rows && differences(rows.person, person)
  return { arrival, personIds: rows?.ids ?? [], suggested, person, changes, matters: changes?.length !== 0 }
}

function planCharacter(
  { state, crew }: Target,
  part: CharacterPart,
  suggested: AlikeRows | null,
  taken: ReadonlySet<string>,
): Plan {
  const lookalike = suggested ? null : lookalikeOf(state, part.character, taken)
  const others = crew && part.personId ? groupAlike(rosterOf(state, crew)) : []
  const chosen = [suggested, lookalike, ...others].find((each) => each?.person.id === part.personId)
  const rows = part.personId === null ? null : (chosen ?? suggested)
  const member = planMember({ ...part.character, stress: part.stress }, suggested, rows)

  const portrait = (part.withPortrait ?? !rows?.person.portraitId) ? part.portrait : null
  const gear = part.withGear
    ? unlistedGear(state, crew?.id ?? null, rows?.person.id, part.character.gear)
    : []
  const changes = rows && [
    ...(member.changes ?? []),
    ...(crew && hasMember(crew, rows.person.id) ? [] : ['Joins this crew']),
    ...(portrait ? ['New portrait'] : []),
    ...gear.map(({ name }) => `Gains ${name}`),
  ]
  return {
    members: [{ ...member, lookalike, portrait, gear, changes, matters: changes?.length !== 0 }],
    entries: [],
    known: 0,
  }
}

function planSheet(
  { state, crew, ledger }: Target,
  { reading, addKnown, sharesNotes }: SheetPart,
  matches: (AlikeRows | null)[],
): Plan {
  const fresh = withoutKnown(reading.entries, ledger, state.campaign.month)
  const entries = addKnown ? reading.entries : fresh
  return {
    members: reading.members.map((draft, at) => {
      const match = matches[at] ?? null
      const member = planMember(draft, match, addKnown ? null : match)
      const struck = crew && match ? struckElsewhere(crew.id, match, draft.scores.count) : []
      member.changes?.unshift(...struck.map((part) => `Strikes ${partText(part)}`))
      return member
    }),
    entries: sharesNotes ? entries.map((entry) => ({ ...entry, shared: true })) : entries,
    known: matches.filter(Boolean).length + reading.entries.length - fresh.length,
  }
}

function arrivalsOf(part: Part): Arrival[] {
  if (!part.included) return []
  return part.kind === 'character' ? [part.character] : part.kind === 'sheet' ? part.reading.members : []
}

/** A plan for each part. They are matched together, so that two files never update one member. */
export function planImport(target: Target, parts: readonly Part[]): Plan[] {
  const matches = matchArrivals(target.state, target.crew, parts.flatMap(arrivalsOf))
  const taken = new Set(matches.flatMap((match) => match?.ids ?? []))
  return parts.map((part) => {
    const own = matches.splice(0, arrivalsOf(part).length)
    if (part.included && part.kind === 'character') return planCharacter(target, part, own[0] ?? null, taken)
    if (part.included && part.kind === 'sheet') return planSheet(target, part, own)
    return { members: [], entries: [], known: 0 }
  })
}

/** Why a part cannot be imported as it stands. */
export function obstacleIn(part: Part, plan?: Plan): string | undefined {
  const lookalike = plan?.members[0]?.lookalike
  if (lookalike && part.kind === 'character' && part.personId === undefined)
    return `${part.title}: say whether this is ${lookalike.person.name} under a new name.`
  if (part.kind !== 'sheet' || !part.included) return undefined
  if (part.stale) return `${part.title} is being read again.`
  const { problems, doubts } = part.reading
  const blocking = problems.find(({ row }) => row === null)
  if (blocking) return `${part.title}: ${blocking.message}`
  if (doubts.some(({ answer }) => !answer)) return `${part.title}: keep or leave out each doubtful row.`
  return problems.length > 0 && !part.skipProblems
    ? `${part.title}: correct the rows with problems, or choose to leave them out.`
    : undefined
}
