import type { Person } from '@shared/crews/personSchema'
import type { CrewCondition } from '@shared/crews/condition'
import { crewCultures, crewLanguages } from '@shared/crews/languages'
import { bestLicenses, classOf } from '@shared/gear/licenses'
import { hpLeftOf, maxHpOf, moveOf, speedOf, stateOf, willOf } from '@shared/crews/member'
import { quorum } from '@shared/crews/quorum'
import { formerMembersOf, groupAlike, headsOf } from '@shared/crews/roster'
import { countText, headsText, listText, numberText } from '@shared/core/text/format'
import { FLUENCY_LABELS, STATE_LABELS } from '@shared/crews/text/labels'
import type { Edition } from '../../edition'
import { dotted, type List, type Row, rowsOf } from '../../sheet'
import { HEADINGS } from './headings'

/** An imported character can have a hundred, and has a sheet of their own for the rest. */
const MOST_SKILLS = 8

const namesText = (people: readonly Person[], most: number): string =>
  listText(
    groupAlike(people).map(({ person }) => headsText(person.name, person.count)),
    most,
  )

function detailOf(person: Person): string {
  const skills = person.skills
    .toSorted((a, b) => b.level - a.level)
    .map(({ name, level }) => `${name} ${numberText(level)}`)
  const flaws = person.disadvantages.map(
    ({ name, selfControl, stress }) =>
      `${name}${selfControl === null ? '' : ` (${selfControl})`}${stress ? ' under stress' : ''}`,
  )
  return dotted(
    stateOf(person) !== 'ready' && STATE_LABELS[stateOf(person)],
    person.carried && 'Carried',
    person.servant && 'Servant',
    skills.length > MOST_SKILLS ? listText(skills, MOST_SKILLS) : skills.join(', '),
    flaws.join(', '),
    person.religion,
  )
}

function hpText(person: Person): string {
  const max = numberText(maxHpOf(person))
  return person.injury === 0 ? max : `${numberText(hpLeftOf(person))} / ${max}`
}

export async function rosterList({ state, read }: Edition, condition: CrewCondition): Promise<List> {
  const { crew, roster, scale } = condition
  const licenses = bestLicenses(state)
  const portraits = await read(
    'pictures',
    roster.flatMap((person) => person.portraitId ?? []),
  )
  const rowOf = (person: Person): Row => ({
    cells: [
      headsText(person.name, person.count),
      ...[person.st, person.dx, person.iq, person.ht, willOf(person)].map(numberText),
      hpText(person),
      ...[speedOf(person), moveOf(person), person.dr, classOf(person, licenses).lc, person.xp].map(
        numberText,
      ),
    ],
    detail: detailOf(person),
    portrait: portraits.get(person.portraitId ?? '')?.image,
  })
  const former = formerMembersOf(state, crew).map(({ person }) => person)
  return {
    ...HEADINGS.roster,
    aside: dotted(
      countText(headsOf(roster), 'head'),
      scale && `${numberText(quorum(condition))} must take part to act as a crew`,
      former.length > 0 && `formerly ${namesText(former, 3)}`,
    ),
    rows: groupAlike(roster, (person) => classOf(person, licenses).lc).map(({ person }) => rowOf(person)),
  }
}

const through = (suppliers: Person[], roster: Person[]): string =>
  roster.length > 1 && suppliers.length === roster.length ? 'Everyone' : namesText(suppliers, 3)

export const languageList = (roster: Person[]): List => ({
  ...HEADINGS.languages,
  rows: rowsOf(
    crewLanguages(roster).map(({ name, level, suppliers }) => [
      name,
      FLUENCY_LABELS[level],
      through(suppliers, roster),
    ]),
  ),
})

export const cultureList = (roster: Person[]): List => ({
  ...HEADINGS.cultures,
  rows: rowsOf(crewCultures(roster).map(({ name, suppliers }) => [name, through(suppliers, roster)])),
})
