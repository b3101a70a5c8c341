import { attackOf } from '@shared/arms/blank'
import { addAttack, editAttack, removeAttack } from '@shared/arms/commands/attacks'
import { ATTACK_KINDS } from '@shared/arms/kinds'
import { move, type Picker } from './define'

function bearer(pick: Picker) {
  const collection = pick.oneOf(['people', 'gear'] as const)
  return { collection, ids: [pick.id(collection)] }
}

const damage = (pick: Picker) => pick.oneOf(['5d', '2d-1', '6dx3', 'sw+2', 'thr-1'])

export const moves = [
  move(
    addAttack,
    (pick) => ({
      bearer: bearer(pick),
      attack: attackOf({
        name: pick.text(),
        kind: pick.oneOf(ATTACK_KINDS),
        damage: damage(pick),
        skill: 'Guns',
      }),
    }),
    3,
  ),
  move(editAttack, (pick) => ({
    bearer: bearer(pick),
    index: 0,
    fields: {
      damage: damage(pick),
      divisor: pick.oneOf([0.5, 1, 2]),
      level: pick.maybe(() => pick.int(3, 18)),
    },
  })),
  move(removeAttack, (pick) => ({ bearer: bearer(pick), index: 1 })),
]
