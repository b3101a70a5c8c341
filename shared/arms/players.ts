import { headsText, numberText } from '../core/text/format'
import { type List, rowsOf } from '../core/text/sheet'
import type { Crew } from '../crews/schema'
import { HEADINGS } from '../crews/text/headings'
import type { View } from '../players/view'
import { attacksOfCrew, listedLevel } from './borne'
import { ATTACK_KIND_LABELS, attackDamageText } from './text'

export const attackList = ({ state, text, title }: View, crew: Crew): List => ({
  ...HEADINGS.attacks,
  rows: rowsOf(
    attacksOfCrew(state, crew).map(({ attack, bearer, heads, person }) => {
      const level = listedLevel(attack, person)
      const skill = attack.skill ? text(attack.skill, 'A skill') : level === null ? 'DX' : ''
      return [
        text(attack.name, 'An attack'),
        headsText(title(bearer.ids[0]), heads),
        ATTACK_KIND_LABELS[attack.kind],
        `${skill} ${level === null ? '' : numberText(level)}`.trim(),
        attackDamageText({ ...attack, damageType: text(attack.damageType) }, person?.st),
      ]
    }),
  ),
})
