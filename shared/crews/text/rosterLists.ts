import type { Person } from '../personSchema'
import type { Id } from '../../core/fields'
import { groupBy } from '../../core/lists'
import type { Npc } from '../../people/schema'
import { conditionOf } from '../condition'
import type { Crew } from '../schema'
import { crewCultures, crewLanguages } from '../languages'
import { bestLicenses, classOf } from '../../gear/licenses'
import { hpLeftOf, maxHpOf, moveOf, speedOf, stateOf, willOf } from '../member'
import { quorum } from '../quorum'
import { formerMembersOf, groupAlike, headsOf, rosterOf } from '../roster'
import { countText, headsText, listText, numberText } from '../../core/text/format'
import { FLUENCY_LABELS, STATE_LABELS } from './labels'
import { colorOf, initialsOf } from '../../pictures/emblems'
import type { View } from '../../players/view'
import { dotted, type List, type Row, rowsOf } from '../../core/text/sheet'
import { HEADINGS } from './headings'

/** An imported character can have a hundred, and has a sheet of their own for the rest. */
const MOST_SKILLS = 8

const namesText = ({ title }: View, people: readonly Person[], most: number): string =>
  listText(
    groupAlike(people).map(({ person }) => headsText(title(person.id), person.count)),
    most,
  )

function detailOf({ text }: View, person: Person): string {
  const skills = person.skills
    .toSorted((a, b) => b.level - a.level)
    .map(({ name, level }) => `${text(name, 'A skill')} ${numberText(level)}`)
  const flaws = person.disadvantages.map(
    ({ name, selfControl, stress }) =>
      `${text(name, 'A disadvantage')}${selfControl === null ? '' : ` (${selfControl})`}${stress ? ' under stress' : ''}`,
  )
  return dotted(
    stateOf(person) !== 'ready' && STATE_LABELS[stateOf(person)],
    person.carried && 'Carried',
    person.servant && 'Servant',
    skills.length > MOST_SKILLS ? listText(skills, MOST_SKILLS) : skills.join(', '),
    flaws.join(', '),
    text(person.religion),
  )
}

function hpText(person: Person): string {
  const max = numberText(maxHpOf(person))
  return person.injury === 0 ? max : `${numberText(hpLeftOf(person))} / ${max}`
}

const faces = new WeakMap<object, Map<Id | null, Npc[]>>()

function npcsByPortrait({ npcs }: View['state']): Map<Id | null, Npc[]> {
  const byPortrait = faces.get(npcs) ?? groupBy(npcs.values(), ({ portraitId }) => portraitId)
  faces.set(npcs, byPortrait)
  return byPortrait
}

/** The face of a Secret NPC stays theirs, though they or a copy of them serve on an Open roster. */
function portraitOf({ state, isSeen }: View, { portraitId }: Person): string {
  if (!portraitId) return ''
  const isSecret = npcsByPortrait(state)
    .get(portraitId)
    ?.some(({ id }) => !isSeen(id))
  return isSecret ? '' : (state.pictures.get(portraitId)?.image ?? '')
}

export function rosterList(view: View, crew: Crew): List {
  const { state } = view
  const condition = conditionOf(state, crew)
  const { roster, scale } = condition
  const licenses = bestLicenses(state)
  const rowOf = (person: Person): Row => ({
    cells: [
      headsText(view.title(person.id), person.count),
      ...[person.st, person.dx, person.iq, person.ht, willOf(person)].map(numberText),
      hpText(person),
      ...[speedOf(person), moveOf(person), person.dr, classOf(person, licenses).lc, person.xp].map(
        numberText,
      ),
    ],
    detail: detailOf(view, person),
    portrait: portraitOf(view, person),
    face: { initials: initialsOf(view.title(person.id)), color: colorOf(person) },
  })
  const former = formerMembersOf(state, crew).map(({ person }) => person)
  return {
    ...HEADINGS.roster,
    aside: dotted(
      countText(headsOf(roster), 'head'),
      scale && `${numberText(quorum(condition))} must take part to act as a crew`,
      former.length > 0 && `formerly ${namesText(view, former, 3)}`,
    ),
    rows: groupAlike(roster, (person) => classOf(person, licenses).lc).map(({ person }) => rowOf(person)),
  }
}

const through = (view: View, suppliers: Person[], roster: Person[]): string =>
  roster.length > 1 && suppliers.length === roster.length ? 'Everyone' : namesText(view, suppliers, 3)

export function languageList(view: View, crew: Crew): List {
  const roster = rosterOf(view.state, crew)
  const rows = crewLanguages(roster).map(({ name, level, suppliers }) => [
    view.text(name, 'A language'),
    FLUENCY_LABELS[level],
    through(view, suppliers, roster),
  ])
  return { ...HEADINGS.languages, rows: rowsOf(rows) }
}

export function cultureList(view: View, crew: Crew): List {
  const roster = rosterOf(view.state, crew)
  const rows = crewCultures(roster).map(({ name, suppliers }) => [
    view.text(name, 'A culture'),
    through(view, suppliers, roster),
  ])
  return { ...HEADINGS.cultures, rows: rowsOf(rows) }
}
