import { headsText, numberText } from '../core/text/format'
import type { List } from '../core/text/sheet'
import { hindrances } from '../crews/quorum'
import type { Crew } from '../crews/schema'
import { HEADINGS } from '../crews/text/headings'
import { planAttack } from '../encounter/attacks/plan'
import { blowText } from '../encounter/text/attacks'
import type { View } from '../players/view'
import { attacksOfCrew, attacksOfGear } from './borne'
import type { AttackKind } from './kinds'
import { attackDamageText } from './text'
import { lentTo, levelWith } from './weapons'

/** What the crew rolls when all attack as one. Undefined where they cannot. */
function crewAttackText({ state, text }: View, crew: Crew, kind: AttackKind): string | undefined {
  const { condition, participants, target, damage } = planAttack(state, crew, { kind, actions: 0 })
  if (hindrances(condition, participants).length > 0) return undefined
  return `As a crew: skill ${numberText(target.value)}, ${blowText({ ...damage, damageType: text(damage.damageType) })}`
}

/** Gear has no level of its own, so its line names the skill instead. */
export function attackList(view: View, crew: Crew, kind: AttackKind): List {
  const { state, text, title } = view
  const rows = [...attacksOfCrew(state, crew), ...lentTo(state, crew).flatMap(attacksOfGear)]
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
    })
  const aside = rows.length > 0 && crewAttackText(view, crew, kind)
  return { ...HEADINGS[kind], rows, ...(aside && { aside }) }
}
