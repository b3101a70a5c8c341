import type { Command } from '../../core/command'
import type { Id } from '../../core/fields'
import { nameKey } from '../../core/lists'
import { refuse } from '../../core/refusal'
import type { Transaction } from '../../core/transaction'
import type { Person } from '../personSchema'

/** The lists on a member's sheet. They change an item at a time, so that two quick edits cannot undo each other. */
export type TraitList = 'languages' | 'cultures' | 'skills' | 'disadvantages' | 'contacts'
export type Trait<List extends TraitList = TraitList> = Person[List][number]

interface Place {
  personIds: readonly Id[]
  list: TraitList
}

function changeList(tx: Transaction, { personIds, list }: Place, change: (traits: Trait[]) => Trait[]): void {
  for (const id of personIds) tx.patch('people', id, { [list]: change(tx.get('people', id)[list]) })
  tx.log({ kind: 'memberChanged', personId: personIds[0] ?? refuse('Pick a row.'), field: list })
}

export const addTrait: Command<Place & { trait: Trait }> = {
  run(tx, { trait, ...place }) {
    changeList(tx, place, (traits) => {
      const same = traits.find((each) => nameKey(each.name) === nameKey(trait.name))
      return same ? refuse(`${same.name} is already listed.`) : [...traits, trait]
    })
  },
}

export const editTrait: Command<Place & { index: number; fields: Partial<Trait> }> = {
  run(tx, { index, fields, ...place }) {
    changeList(tx, place, (traits) =>
      traits.map((each, at) => (at === index ? ({ ...each, ...fields } as Trait) : each)),
    )
  },
}

export const removeTrait: Command<Place & { index: number }> = {
  run(tx, { index, ...place }) {
    changeList(tx, place, (traits) => traits.toSpliced(index, 1))
  },
}
