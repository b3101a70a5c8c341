import type { Id } from '../core/fields'
import { OPEN } from '../players/kinds'
import type { Person } from './personSchema'
import type { Crew } from './schema'

export function blankCrew(id: Id, name: string): Crew {
  return {
    id,
    name,
    parentId: null,
    role: 'party',
    roleAssumed: false,
    keepsBooks: true,
    ownFund: true,
    archived: false,
    ...OPEN,
    notes: '',
    members: [],
    styleId: null,
    styleLapsed: false,
    temporaryStyleId: null,
    gizmoUsedIn: null,
    adHoc: false,
    motivator: '',
    fearless: false,
    dr: null,
    status: 'active',
    lost: { hp: 0, fp: 0, sp: 0 },
    muster: null,
  }
}

export function blankPerson(id: Id, name: string): Person {
  return {
    id,
    name,
    count: 1,
    splitFrom: null,
    st: 10,
    dx: 10,
    iq: 10,
    ht: 10,
    will: null,
    hp: null,
    speed: null,
    move: null,
    willBonus: null,
    dr: 0,
    attacks: [],
    lc: 4,
    languages: [],
    cultures: [],
    religion: '',
    skills: [],
    disadvantages: [],
    contacts: [],
    xp: 0,
    servant: false,
    state: 'ready',
    injury: 0,
    carried: false,
    portraitId: null,
    notes: '',
    source: null,
  }
}
