import type { Command } from '../../core/command'
import { refuse } from '../../core/refusal'
import type { Transaction } from '../../core/transaction'
import type { Bearer } from '../borne'
import type { Attack } from '../schema'

function changeAttacks(
  tx: Transaction,
  { collection, ids }: Bearer,
  change: (attacks: Attack[]) => Attack[],
): void {
  const first = ids[0] ?? refuse('Pick who bears it.')
  for (const id of ids) tx.patch(collection, id, { attacks: change(tx.get(collection, id).attacks) })
  if (collection === 'people') tx.log({ kind: 'memberChanged', personId: first, field: 'attacks' })
  else tx.log({ kind: 'gearChanged', crewId: tx.get('gear', first).crewId, gearId: first })
}

const attackAt = (attacks: readonly Attack[], index: number): Attack =>
  attacks[index] ?? refuse('That attack is no longer listed.')

export const addAttack: Command<{ bearer: Bearer; attack: Attack }> = {
  run: (tx, { bearer, attack }) => changeAttacks(tx, bearer, (attacks) => [...attacks, attack]),
}

export const editAttack: Command<{ bearer: Bearer; index: number; fields: Partial<Attack> }> = {
  run: (tx, { bearer, index, fields }) =>
    changeAttacks(tx, bearer, (attacks) => attacks.with(index, { ...attackAt(attacks, index), ...fields })),
}

export const removeAttack: Command<{ bearer: Bearer; index: number }> = {
  run: (tx, { bearer, index }) => changeAttacks(tx, bearer, (attacks) => attacks.toSpliced(index, 1)),
}
