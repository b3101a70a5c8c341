import { headsText, numberText } from '../core/text/format'
import type { List } from '../core/text/sheet'
import type { Crew } from '../crews/schema'
import { HEADINGS } from '../crews/text/headings'
import type { View } from '../players/view'
import { attacksOfCrew, attacksOfGear } from './borne'
import type { AttackKind } from './kinds'
import { attackDamageText } from './text'
import { lentTo, levelWith } from './weapons'

/** Gear has no level of its own, so its line names the skill instead. */
export const attackList = ({ state, text, title }: View, crew: Crew, kind: AttackKind): List => ({
  ...HEADINGS[kind],
  rows: [...attacksOfCrew(state, crew), ...lentTo(state, crew).flatMap(attacksOfGear)]
    .filter(({ attack }) => attack.kind === kind)
    .map(({ attack, bearer, heads, person }) => {
      const level = person ? levelWith(state.campaign.rules, person, attack) : attack.level
      return {
        cells: [
          text(attack.name, 'An attack'),
          headsText(title(bearer.ids[0]), heads),
          level === null ? '–' : numberText(level),
          attackDamageText({ ...attack, damageType: text(attack.damageType) }, person?.st),
        ],
        detail: level === null ? text(attack.skill || 'DX', 'A skill') : '',
      }
    }),
})
