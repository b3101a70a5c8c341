import { attacksOfCrew, listedLevel } from '@shared/arms/borne'
import { ATTACK_KIND_LABELS, attackDamageText } from '@shared/arms/text'
import { headsText, numberText } from '@shared/core/text/format'
import type { Crew } from '@shared/crews/schema'
import type { Edition } from '../../edition'
import { type List, rowsOf } from '../../sheet'
import { HEADINGS } from './headings'

export const attackList = ({ state }: Edition, crew: Crew): List => ({
  ...HEADINGS.attacks,
  rows: rowsOf(
    attacksOfCrew(state, crew).map(({ attack, name, heads, person }) => {
      const level = listedLevel(attack, person)
      return [
        attack.name,
        headsText(name, heads),
        ATTACK_KIND_LABELS[attack.kind],
        [attack.skill || (level === null ? 'DX' : ''), level === null ? '' : numberText(level)]
          .join(' ')
          .trim(),
        attackDamageText(attack, person?.st),
      ]
    }),
  ),
})
