import {
  archiveCrew,
  createCrew,
  deleteCrew,
  duplicateCrew,
  editCrew,
  moveCrew,
  setOwnFund,
} from '@shared/crews/commands/crews'
import {
  addMember,
  deleteMember,
  editMember,
  editRows,
  joinCrew,
  leaveCrew,
  moveMember,
  setHpLeft,
  setMemberState,
  setPortrait,
  splitOff,
} from '@shared/crews/commands/members'
import { setHeadcount } from '@shared/crews/commands/headcount'
import { confirmRoles, setKeepsBooks, setRole } from '@shared/crews/commands/roles'
import { transferMembers } from '@shared/crews/commands/transfer'
import { addTrait, editTrait, removeTrait } from '@shared/crews/commands/traits'
import { CREW_ROLES, MEMBER_STATES } from '@shared/crews/kinds'
import { RELATIONS } from '@shared/people/kinds'
import { VISIBILITIES } from '@shared/players/kinds'
import { chooseVictims } from '@shared/encounter/commands/victims'
import { move, type Picker } from './define'

function some(pick: Picker, id = pick.id('people')) {
  return { personIds: [id], heads: pick.int(1, pick.whole.people.get(id)!.count) }
}

function membership(pick: Picker) {
  const crew = pick.record('crews')
  return { crewId: crew.id, ...some(pick, pick.oneOf(crew.members).personId) }
}

const role = (pick: Picker) => ({ crewId: pick.id('crews'), role: pick.oneOf(CREW_ROLES) })
const row = (pick: Picker) => ({ personIds: [pick.id('people')] })
const scores = (pick: Picker) => ({
  st: pick.int(0, 18),
  ht: pick.int(6, 14),
  lc: pick.int(0, 4),
  xp: pick.int(0, 30),
})

export const moves = [
  move(createCrew, (pick) => ({ name: pick.text(), parentId: pick.maybe(() => pick.id('crews')) }), 2),
  move(editCrew, (pick) => ({
    crewId: pick.id('crews'),
    fields: pick.oneOf([
      { name: pick.text() },
      { visibility: pick.oneOf(VISIBILITIES) },
      { notes: pick.text() },
      { fearless: pick.bool() },
      { adHoc: pick.bool() },
    ]),
  })),
  move(archiveCrew, (pick) => ({ crewId: pick.id('crews'), archived: pick.int(1, 4) === 1 })),
  move(moveCrew, (pick) => ({ crewId: pick.id('crews'), parentId: pick.maybe(() => pick.id('crews')) })),
  move(setOwnFund, (pick) => ({ crewId: pick.id('crews'), ownFund: pick.bool() })),
  move(duplicateCrew, (pick) => ({ crewId: pick.id('crews') })),
  move(deleteCrew, (pick) => ({ crewId: pick.id('crews') })),
  move(
    addMember,
    (pick) => ({
      crewId: pick.id('crews'),
      fields: { name: pick.text(), count: pick.oneOf([1, 1, 4, 30]), ...scores(pick) },
    }),
    5,
  ),
  move(joinCrew, (pick) => ({ crewId: pick.id('crews'), ...some(pick) })),
  move(leaveCrew, membership),
  move(transferMembers, (pick) => {
    const { crewId, ...selection } = membership(pick)
    return { ...selection, fromId: crewId, toId: pick.id('crews') }
  }),
  move(chooseVictims, (pick) => {
    const { id, members } = pick.whole.crews.get(pick.id('prompts'))!
    return { crewId: id, victims: [{ personId: pick.oneOf(members).personId, heads: pick.int(1, 3) }] }
  }),
  move(setRole, role),
  move(confirmRoles, (pick) => ({ roles: [role(pick)] })),
  move(setKeepsBooks, (pick) => ({ crewId: pick.id('crews'), keepsBooks: pick.bool() })),
  move(setHpLeft, (pick) => ({ ...some(pick), left: pick.maybe(() => pick.int(-5, 12)) })),
  move(editMember, (pick) => ({
    ...some(pick),
    fields: pick.oneOf([
      scores(pick),
      { injury: pick.int(0, 12) },
      { servant: pick.bool() },
      { will: pick.maybe(() => pick.int(0, 20)) },
    ]),
  })),
  move(setMemberState, (pick) => ({ ...some(pick), state: pick.oneOf(MEMBER_STATES) })),
  move(setHeadcount, (pick) => ({ ...row(pick), count: pick.int(0, 120) })),
  move(editRows, (pick) => ({
    edits: [{ ...row(pick), fields: { st: pick.int(1, 20), count: pick.int(1, 9) } }],
  })),
  move(splitOff, (pick) => ({ ...some(pick), name: pick.text() })),
  move(moveMember, (pick) => ({ ...membership(pick), beforeId: pick.maybe(() => pick.id('people')) })),
  move(setPortrait, (pick) => ({ ...row(pick), image: pick.maybe(() => 'data:image/png;base64,AAAA') })),
  move(deleteMember, row),
  move(addTrait, (pick) => ({
    ...row(pick),
    list: 'contacts',
    trait: { name: pick.text(), relation: pick.oneOf(RELATIONS), hidden: pick.bool() },
  })),
  move(addTrait, (pick) => ({
    ...row(pick),
    list: 'disadvantages',
    trait: { name: pick.text(), selfControl: 12, stress: true },
  })),
  move(editTrait, (pick) => ({ ...row(pick), list: 'skills', index: 0, fields: { level: pick.int(5, 18) } })),
  move(removeTrait, (pick) => ({ ...row(pick), list: 'languages', index: 0 })),
]
