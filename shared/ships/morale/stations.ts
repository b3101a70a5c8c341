import { groupBy, maxBy, sum } from '../../core/lists'
import type { Penalty } from '../battleSchema'
import { type Fear, GUNNERY } from '../kinds'
import type { Station } from '../schema'
import { FEAR_PENALTY, severityOf } from './fear'
import { type Hands, headcount, isAble, isActive } from './hands'
import type { Situation } from './situation'

export interface StationCheck {
  station: Station
  status: 'manned' | 'abandoned' | 'unmanned'
  posted: number
  present: number
  modifier: number
  /** The condition that most of those present are in. */
  fear: Fear | undefined
  penalties: Penalty[]
}

function spareHands({ ship, hands, commander }: Situation): Hands[] {
  const posted = new Set(ship.stations.flatMap((station) => station.personIds))
  const spare = hands.filter((each) => !posted.has(each.personId))
  // The captain and whoever commands take a station only when there is nobody else.
  const crew = spare.filter((each) => each !== commander && each.personId !== ship.captainId)
  return crew.length > 0 ? crew : spare.filter(isActive)
}

/** A tie goes to the worse condition. */
function commonestFear(present: readonly Hands[]): Fear | undefined {
  const byFear = [...groupBy(present, (each) => each.fear?.kind)]
  const worstFirst = byFear.sort(([a], [b]) => severityOf(b) - severityOf(a))
  return maxBy(worstFirst, ([, alike]) => headcount(alike))?.[0]
}

export function stationChecks(situation: Situation): StationCheck[] {
  const spare = spareHands(situation)
  const inForce = situation.combatant.penalties.filter((each) => each.span !== 'nextRound')
  return situation.ship.stations.map((station) => {
    const ids = new Set(station.personIds)
    const posted = ids.size > 0 ? situation.hands.filter((each) => ids.has(each.personId)) : spare
    const present = posted.filter(isAble)
    const fear = commonestFear(present)
    const penalties = inForce.filter((each) => !each.gunneryOnly || station.id === GUNNERY)
    return {
      station,
      status: present.length > 0 ? 'manned' : posted.some(isActive) ? 'abandoned' : 'unmanned',
      posted: headcount(posted),
      present: headcount(present),
      modifier: sum(penalties, (each) => each.value) + (fear ? FEAR_PENALTY[fear] : 0),
      fear,
      penalties,
    }
  })
}
