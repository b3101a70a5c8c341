import type { Id } from '../core/fields'
import { type IntegrityCheck, mustExist } from '../core/integrity'
import { refuse } from '../core/refusal'
import type { Battle } from './battleSchema'
import { GUNNERY, QUICK_IDS } from './kinds'
import { commandOrder } from './morale/aboard'
import type { Ship } from './schema'

const hasRepeats = (ids: readonly Id[]): boolean => new Set(ids).size < ids.length

function checkShip(ship: Ship, company: ReadonlySet<Id>): void {
  const owner = `The ship “${ship.name}”`
  if (ship.hull > ship.maxHull) refuse(`${owner} has more hull left than it has hull points.`)
  const stationIds = ship.stations.map((station) => station.id)
  if (!stationIds.includes(GUNNERY)) refuse(`${owner} has no Gunnery station.`)
  if (hasRepeats(stationIds)) refuse(`${owner} lists a station twice.`)
  const roles = [
    commandOrder(ship),
    ...Object.values(ship.auras),
    ...ship.stations.map((each) => each.personIds),
  ]
  for (const ids of roles) {
    if (hasRepeats(ids)) refuse(`${owner} gives someone the same post twice.`)
    if (!ids.every((id) => company.has(id)))
      refuse(`${owner} gives a post to someone who is not in its crew.`)
  }
}

function checkBattle(battle: Battle, companyOf: (shipId: Id) => Set<Id>): void {
  const combatants = new Map(battle.combatants.map((each) => [each.shipId, each]))
  if (battle.combatants.every(({ withdrawn }) => withdrawn)) refuse('The ship battle has no ships.')
  if (combatants.size < battle.combatants.length) refuse('The ship battle lists a ship twice.')
  for (const { shipId, cohorts } of battle.combatants) {
    const company = companyOf(shipId)
    if (!cohorts.every((cohort) => company.has(cohort.personId)))
      refuse('The ship battle has a condition on someone who is not aboard.')
  }
  for (const { shipId } of battle.steps)
    mustExist(combatants, shipId, 'A roll owed in the ship battle', 'a ship')
}

export const checkShips: IntegrityCheck = (whole) => {
  const { ships, battles, crews } = whole
  const companies = new Map<Id | null, Set<Id>>([[null, new Set(QUICK_IDS)]])
  const companyOf = (shipId: Id): Set<Id> => {
    const crewId = ships.get(shipId)?.crewId ?? null
    const serving = (): Id[] =>
      crews.get(crewId ?? '')?.members.flatMap((each) => (each.left === null ? each.personId : [])) ?? []
    const company = companies.get(crewId) ?? new Set(serving())
    companies.set(crewId, company)
    return company
  }

  for (const ship of ships.values()) {
    checkShip(ship, companyOf(ship.id))
  }
  if (battles.size > 1) refuse('The campaign has more than one ship battle running.')
  for (const battle of battles.values()) checkBattle(battle, companyOf)
}
