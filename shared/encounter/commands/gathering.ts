import type { Command } from '../../core/command'
import type { Id } from '../../core/fields'
import { blankCrew } from '../../crews/blank'
import { recruit } from '../../crews/commands/rows'
import type { Person } from '../../crews/personSchema'

export interface Gathering {
  name: string
  motivator: string
  people: Pick<Person, 'count' | 'st' | 'dx' | 'iq' | 'ht'>
}

/** An ad-hoc crew of one row, for the mob that nobody prepared. */
export const gatherCrowd: Command<Gathering, Id> = {
  run(tx, { name, motivator, people }) {
    const { id } = tx.put('crews', {
      ...blankCrew(tx.newId(), name),
      role: 'opposition',
      visibility: 'secret',
      keepsBooks: false,
      adHoc: true,
      motivator,
    })
    tx.log({ kind: 'crewCreated', crewId: id, parentId: null })
    recruit(tx, id, [{ ...people, name }])
    return id
  },
}
