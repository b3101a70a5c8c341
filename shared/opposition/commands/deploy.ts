import type { Command } from '../../core/command'
import type { Id } from '../../core/fields'
import { LIMITS } from '../../core/limits'
import { refuse } from '../../core/refusal'
import { freeName } from '../../core/text/freeName'
import type { Transaction } from '../../core/transaction'
import { blankCrew } from '../../crews/blank'
import { recruit } from '../../crews/commands/rows'
import { runningEncounter } from '../../encounter/actions'
import { mustBeWhole } from '../../encounter/commands/checks'
import { beginEncounter, enterCrews } from '../../encounter/commands/encounter'
import { QUALITIES } from '../kinds'
import { ableCrews } from '../lineup'
import type { CrewTemplate, Lineup, Squad, Troops } from '../schema'
import { STOCK } from '../stock'
import { atQuality, findTemplate, resized } from '../templates'
import { crewNameOf } from '../text'
import type { Crew } from '../../crews/schema'
import { encounterIn } from '../../encounter/commands/combatants'

export const templateIn = (tx: Transaction, id: Id): CrewTemplate =>
  findTemplate(tx.state, id) ?? refuse('That template is no longer in the campaign.')

/** No dice are rolled for it, so that a prepared encounter is the same each time. */
function leaderFor(tx: Transaction, { templateId, quality }: Troops): string | undefined {
  const leaders = STOCK.find(({ id }) => id === templateId)?.leaders
  if (!leaders) return undefined
  const first = QUALITIES.indexOf(quality)
  const inTurn = [...leaders.slice(first), ...leaders.slice(0, first)]
  const people = tx.all('people')
  const free = inTurn.find((name) => !people.some((person) => person.name === name))
  return free ?? freeName(inTurn[0] as string, people)
}

function train(tx: Transaction, crewId: Id, { boosts, techniques }: CrewTemplate): void {
  if (Object.keys(boosts).length + techniques.length === 0) return
  const own = techniques.map((technique) => ({ ...technique, id: tx.newId() }))
  tx.put('experience', { id: crewId, log: [], boosts, techniques: own })
}

/** Makes a crew that lasts for one fight. `fields` take the place of its usual name and visibility. */
export function raise(
  tx: Transaction,
  squad: Omit<Squad, 'side'>,
  fields: Partial<Pick<Crew, 'name' | 'visibility'>> = {},
): Id {
  const { heads, quality } = squad
  mustBeWhole('The size', heads, 1, LIMITS.headsInRow)
  const template = templateIn(tx, squad.templateId)
  const { look, fearless, dr } = template
  const { id } = tx.put('crews', {
    ...blankCrew(tx.newId(), freeName(crewNameOf(template, quality), tx.state.crews.values())),
    role: 'opposition',
    visibility: 'known',
    keepsBooks: false,
    temporary: true,
    ...look,
    fearless,
    dr,
    styleId: tx.state.campaign.rules.styles.find((style) => style.id === template.styleId)?.id ?? null,
    ...fields,
  })
  train(tx, id, template)
  const leader = leaderFor(tx, squad)
  const recruits = resized(template.ranks, heads).map((rank, index) => {
    const name = (index === 0 && leader) || rank.name
    return { ...atQuality(rank, quality), name, stockName: name }
  })
  recruit(tx, id, recruits)
  return id
}

/**
 * Makes a crew of each squad. They and the lineup's own crews join the running encounter, or else begin one.
 * `id` is that of the prepared encounter that the lineup is, if any.
 */
export const deploy: Command<Lineup & { id?: Id }> = {
  run(tx, lineup) {
    const entrants = [
      ...ableCrews(tx.state, lineup),
      ...lineup.squads.map((squad) => ({ crewId: raise(tx, squad), side: squad.side })),
    ]
    if (entrants.length === 0) refuse('None of those crews is free to fight.')
    const enter = runningEncounter(tx.state) ? enterCrews : beginEncounter
    enter(tx, {
      crewIds: entrants.map(({ crewId }) => crewId),
      sides: Object.fromEntries(entrants.map(({ crewId, side }) => [crewId, side])),
    })
    if (lineup.id)
      tx.patch('encounters', encounterIn(tx).id, { preparedId: tx.get('preparedEncounters', lineup.id).id })
  },
}
