import { appearanceList } from '../appearance/players'
import { attackList } from '../arms/players'
import { dotted, type List } from '../core/text/sheet'
import {
  type CrewFigures,
  crewFigures,
  type CrewOutline,
  crewOutline,
  familyText,
  seenCrews,
} from '../crews/players'
import type { Crew } from '../crews/schema'
import type { ListName } from '../crews/text/headings'
import { cultureList, languageList, rosterList } from '../crews/text/rosterLists'
import { experienceList, xpLogList } from '../experience/players'
import { gearList, licenseList } from '../gear/players'
import { type CrewFund, crewFund } from '../money/players'
import { billList, debtList, investmentList } from '../money/text/lists'
import { contactList } from '../people/players'
import { reputationLogList, type Standing, standingList } from '../standing/players'
import type { View } from './view'

const LISTS = {
  roster: rosterList,
  ranged: (view, crew) => attackList(view, crew, 'ranged'),
  melee: (view, crew) => attackList(view, crew, 'melee'),
  languages: languageList,
  cultures: cultureList,
  appearance: appearanceList,
  bills: billList,
  investments: (view, crew) => investmentList(view, [crew]),
  debts: (view, crew) => debtList(view, [crew]),
  licenses: licenseList,
  gear: gearList,
  experience: experienceList,
  contacts: contactList,
  xpLog: xpLogList,
  reputationLog: reputationLogList,
} satisfies Record<
  Exclude<ListName, 'reputation'> | 'xpLog' | 'reputationLog',
  (view: View, crew: Crew) => List
>

export interface ListedSheet extends CrewFigures {
  fund: CrewFund | null
  standings: Standing[]
  lists: Record<keyof typeof LISTS, List>
}

export interface ListedCrew extends CrewOutline {
  /** Null while the crew is only Known. */
  sheet: ListedSheet | null
}

/** Puts together what each subject lists about a crew. */
export function listCrews(view: View): ListedCrew[] {
  return seenCrews(view)
    .filter(({ id }) => view.wants(id))
    .map(({ id }) => {
      const place = { label: view.title(id), address: `/crews/${id}` }
      const part = <Value>(name: string, list: (view: View, crew: Crew) => Value): Value =>
        view.part(`${name} ${id}`, place, (inner) => list(inner, inner.state.crews.get(id) as Crew))
      const outline = part('crew', crewOutline)
      if (!view.isOpen(id)) return { ...outline, sheet: null }
      const lists = Object.entries(LISTS).map(([name, list]) => [name, part(name, list)])
      const figures = part('figures', crewFigures)
      const sheet = {
        ...figures,
        subtitle: dotted(part('family', familyText), figures.subtitle),
        fund: part('balance', crewFund),
        standings: part('standings', standingList),
        lists: Object.fromEntries(lists),
      }
      return { ...outline, sheet }
    })
}
