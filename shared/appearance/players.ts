import type { State } from '../campaign/state'
import type { List } from '../core/text/sheet'
import type { Crew } from '../crews/schema'
import { HEADINGS } from '../crews/text/headings'
import { forEach, type InnerName, type LineRules, whenOpen } from '../players/rules'
import type { View } from '../players/view'
import { appearanceOf, costMultiplier, gizmoOf, headsToDress } from './appearance'
import { appearanceText } from './text'

export const styleNames = ({ campaign }: State): InnerName[] =>
  campaign.rules.styles.map(({ id, name }) => ({ id, name, standIn: 'a style' }))

export function appearanceList({ state, words, title, text }: View, crew: Crew): List {
  const { worn, chosen, ...appearance } = appearanceOf(state, crew)
  const gizmo = gizmoOf(state, crew)
  const multiplier = costMultiplier(state.campaign.rules, headsToDress(state, crew))
  const named = {
    worn: { ...worn, name: title(worn.id) },
    chosen: chosen && { ...chosen, name: title(chosen.id) },
  }
  const cost =
    appearance.why === 'own'
      ? `${words.money(worn.cents)} × ${multiplier} for the crew’s size.`
      : appearanceText({ ...appearance, ...named })
  const detail = [text(worn.effect), cost, gizmo && `Gizmo ${gizmo}.`].filter(Boolean).join(' ')
  return {
    ...HEADINGS.appearance,
    rows: [{ cells: [named.worn.name, words.money(appearance.cents)], detail }],
  }
}

export const appearanceLines: LineRules = forEach(
  ['styleChosen', 'styleResumed', 'lookBought', 'lookDropped', 'gizmoProduced', 'impressionRolled'],
  whenOpen('crewId'),
)
