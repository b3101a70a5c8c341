import { attackOf } from '@shared/arms/blank'
import { addAttack } from '@shared/arms/commands/attacks'
import type { AttackKind } from '@shared/arms/kinds'
import type { Attack } from '@shared/arms/schema'
import { parseAttackDamage } from '@shared/arms/text'
import type { Workbench } from '@shared/campaign/workbench'

export const weapon = (name: string, kind: AttackKind, skill: string, damage: string): Attack =>
  attackOf({ name, kind, skill, ...parseAttackDamage(damage) })

const ISSUED = [
  weapon('Blaster rifle', 'ranged', 'Beam Weapons', '5d(2) burn'),
  weapon('Cargo hook', 'melee', 'Axe/Mace', 'sw+1 imp'),
]

/** Gives the gear of each weapon's name its attack. */
export function armGear(bench: Workbench): void {
  for (const { id, name } of [...bench.whole.gear.values()])
    for (const attack of ISSUED.filter((each) => each.name === name))
      bench.run(addAttack, { bearer: { collection: 'gear', ids: [id] }, attack })
}
