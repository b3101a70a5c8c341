import type { Command } from '../../core/command'
import type { Id } from '../../core/fields'
import { refuse } from '../../core/refusal'
import type { Roll } from '../../core/rollSchema'
import type { JournalEvent } from '../../journal/schema'
import { GUNNERY } from '../kinds'
import { stationChecks } from '../morale/stations'
import { checkDc } from '../schema'
import { patchCombatant } from './fight'
import { mustBeFighting } from './morale'

interface Check {
  shipId: Id
  stationId: Id
  bonus: number
  /** Null to roll only for the total. */
  dc: number | null
  typed?: readonly number[]
}

/** A d20 plus the station's skill and its penalties. A check at Gunnery is a combat action. */
export const rollStationCheck: Command<Check, JournalEvent<'stationChecked'>> = {
  run(tx, { shipId, stationId, bonus, dc, typed }) {
    const situation = mustBeFighting(tx, shipId)
    const { station, status, modifier } =
      stationChecks(situation).find((each) => each.station.id === stationId) ??
      refuse('That station is no longer on the ship.')
    if (status !== 'manned') refuse(`${station.name} is ${status}, so nobody can make its check.`)
    const fault = checkDc.safeParse(dc).error?.issues[0]
    if (fault) refuse(fault.message)

    const { total: face } = tx.roll({ count: 1, sides: 20 }, typed)[0] as Roll
    const stations = situation.ship.stations.map((each) => (each === station ? { ...each, bonus } : each))
    tx.patch('ships', shipId, { stations })
    if (stationId === GUNNERY) patchCombatant(tx, shipId, { combatAction: true })
    const event = {
      kind: 'stationChecked',
      shipId,
      station: station.name,
      face,
      bonus,
      modifier,
      dc,
    } as const
    tx.log(event)
    return event
  },
}
