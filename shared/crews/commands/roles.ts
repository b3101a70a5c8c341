import type { Command } from '../../core/command'
import type { Id } from '../../core/fields'
import { refuse } from '../../core/refusal'
import type { Transaction } from '../../core/transaction'
import { subCrewsOf } from '../family'
import type { CrewRole } from '../kinds'
import type { Crew } from '../schema'

/** The crew, and those of its sub-crews that have its role. */
const withFollowers = (tx: Transaction, crew: Crew): Crew[] => [
  crew,
  ...subCrewsOf(tx.state, crew).filter((each) => each.role === crew.role),
]

function giveRole(tx: Transaction, crew: Crew, role: CrewRole): void {
  if (crew.role !== role)
    tx.patch('crews', crew.id, { role, keepsBooks: role !== 'opposition', roleAssumed: false })
}

export const setRole: Command<{ crewId: Id; role: CrewRole }> = {
  run(tx, { crewId, role }) {
    for (const crew of withFollowers(tx, tx.get('crews', crewId))) giveRole(tx, crew, role)
    tx.log({ kind: 'crewRoleChanged', crewId, role })
  },
}

export const setKeepsBooks: Command<{ crewId: Id; keepsBooks: boolean }> = {
  run(tx, { crewId, keepsBooks }) {
    const crew = tx.get('crews', crewId)
    if (crew.role !== 'opposition') refuse('The Party and its allies always keep books.')
    for (const { id } of withFollowers(tx, crew)) tx.patch('crews', id, { keepsBooks })
    tx.log({ kind: 'crewBooksChanged', crewId, keepsBooks })
  },
}

/** Answers, for every crew from before there were roles, whose side it is on. Any that is left out keeps its role. */
export const confirmRoles: Command<{ roles: readonly { crewId: Id; role: CrewRole }[] }> = {
  run(tx, { roles }) {
    tx.log({ kind: 'crewRolesConfirmed' })
    for (const { crewId, role } of roles) giveRole(tx, tx.get('crews', crewId), role)
    for (const { id } of tx.all('crews')) tx.patch('crews', id, { roleAssumed: false })
  },
}
