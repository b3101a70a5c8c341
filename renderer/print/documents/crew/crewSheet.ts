import type { Crew } from '@shared/crews/schema'
import { contactsOf } from '@shared/people/contacts'
import { parentOf, subCrewsOf } from '@shared/crews/family'
import { gearOf } from '@shared/gear/licenses'
import { groupAlike } from '@shared/crews/roster'
import { type CrewSheet, crewSheet } from '@shared/crews/sheet'
import { listText } from '@shared/core/text/format'
import { hindranceText, scaleArithmetic, scaleText } from '@shared/crews/text/terms'
import type { Edition } from '../../edition'
import { type Block, dotted, gmNotes, type List, type Part, type Sheet, sideBySide, wide } from '../../sheet'
import { attackList } from './arms'
import type { ListName } from './headings'
import { cultureList, languageList, rosterList } from './people'
import { crewScores } from './scores'
import { contactList, experienceList, gearList, licenseList, reputationList } from './standing'
import { crewTracks } from './tracks'
import { appearanceList, billList, debtList, fundFigure, investmentList } from './wealth'

/** Past this many factions, reputation takes both sides of the page. */
const MANY_FACTIONS = 16

export function arrange(lists: Record<ListName, List>): Block[] {
  const { reputation, contacts, licenses, gear, experience } = lists
  const half = Math.ceil(reputation.rows.length / 2)
  const standing =
    reputation.rows.length > MANY_FACTIONS
      ? [
          sideBySide([licenses, gear], [experience, contacts]),
          sideBySide(
            [{ ...reputation, rows: reputation.rows.slice(0, half) }],
            [{ ...reputation, title: 'Reputation, continued', rows: reputation.rows.slice(half) }],
          ),
        ]
      : [sideBySide([reputation, contacts], [licenses, gear, experience])]
  return [
    wide(lists.roster),
    wide(lists.attacks),
    sideBySide([lists.languages], [lists.cultures]),
    wide(lists.appearance),
    sideBySide([lists.bills], [lists.investments, lists.debts]),
    ...standing,
  ]
}

function subtitleOf({ state }: Edition, { condition: { crew }, hindrances }: CrewSheet): string {
  const parent = parentOf(state, crew)
  const subCrews = subCrewsOf(state, crew).map((each) => each.name)
  return dotted(
    crew.archived && 'Archived',
    parent && `Part of ${parent.name}`,
    subCrews.length > 0 && `Includes ${listText(subCrews, 4)}`,
    crew.adHoc && (crew.motivator ? `A gathering driven by: ${crew.motivator}` : 'A gathering'),
    crew.fearless && 'Fearless',
    hindrances.map(hindranceText).join(' '),
  )
}

function notesOf({ state }: Edition, { condition: { crew, roster } }: CrewSheet): Block[] {
  return gmNotes([
    crew,
    ...groupAlike(roster).map(({ person }) => person),
    ...gearOf(state, crew.id),
    ...contactsOf(state, crew.id),
    ...[...state.debts.values()].filter((debt) => debt.crewId === crew.id),
  ])
}

async function sheetOf(edition: Edition, crew: Crew): Promise<Sheet> {
  const sheet = crewSheet(edition.state, crew)
  const { condition } = sheet
  const { roster } = condition
  return {
    eyebrow: edition.imprint,
    title: crew.name,
    subtitle: subtitleOf(edition, sheet),
    corner: [
      { label: 'Scale', value: scaleText(condition), note: scaleArithmetic(condition) },
      fundFigure(edition, crew),
    ],
    blocks: [
      ...crewScores(sheet, edition.words),
      crewTracks(condition, edition.words),
      ...arrange({
        roster: await rosterList(edition, condition),
        attacks: attackList(edition, crew),
        languages: languageList(roster),
        cultures: cultureList(roster),
        appearance: appearanceList(edition, crew),
        bills: billList(edition, crew, roster),
        investments: investmentList(edition, [crew]),
        debts: debtList(edition, [crew]),
        reputation: reputationList(edition, crew),
        licenses: licenseList(edition, crew),
        gear: gearList(edition, crew),
        experience: experienceList(edition, crew),
        contacts: contactList(edition, crew),
      }),
      ...notesOf(edition, sheet),
    ],
  }
}

export const crewPart = (edition: Edition, crew: Crew): Part => ({
  name: crew.name,
  make: () => sheetOf(edition, crew),
})
