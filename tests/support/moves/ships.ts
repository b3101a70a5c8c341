import {
  changeShipSide,
  endShipTurn,
  endBattle,
  endRound,
  joinBattle,
  leaveBattle,
  startBattle,
} from '@shared/ships/commands/battle'
import { buyRepairs, changeHull } from '@shared/ships/commands/hull'
import { clearPenalty, setBattleFlag, setCondition } from '@shared/ships/commands/conditions'
import {
  answerMorale,
  demandSurrender,
  fireTrigger,
  overruleSurrender,
  rollTrigger,
} from '@shared/ships/commands/morale'
import * as posts from '@shared/ships/commands/posts'
import { createShip, deleteShip, duplicateShip, editShip, setShipCrew } from '@shared/ships/commands/ships'
import { AURAS, FEARS } from '@shared/ships/kinds'
import { aboard } from '@shared/ships/morale/aboard'
import { handsGroups } from '@shared/ships/morale/groups'
import { situationsOf } from '@shared/ships/morale/situation'
import { VISIBILITIES } from '@shared/players/kinds'
import { QUALITIES } from '@shared/opposition/kinds'
import { crewTemplatesOf } from '@shared/opposition/templates'
import { type Move, move, type Picker } from './define'
import { SIDES } from '@shared/core/sides'
import { startBoarding } from '@shared/ships/commands/boarding'
import { dismissOffer } from '@shared/ships/commands/offers'
import { rollStationCheck } from '@shared/ships/commands/stationCheck'
import {
  addShipFromTemplate,
  deleteShipTemplate,
  keepShip,
  saveShipTemplate,
} from '@shared/ships/commands/templates'
import { shipTemplatesOf } from '@shared/ships/templates'

const engaged = (pick: Picker) => pick.oneOf(situationsOf(pick.whole, pick.record('battles')))
const inBattle = (pick: Picker) => ({ shipId: engaged(pick).ship.id, auto: pick.bool() })
const anyShip = (pick: Picker) => ({ shipId: pick.id('ships') })

function someone(pick: Picker) {
  const ship = pick.record('ships')
  const person = pick.oneOf(aboard(pick.whole, ship))
  return { shipId: ship.id, personId: person.id, ship, person }
}

function station(pick: Picker, ship = pick.record('ships')) {
  return { shipId: ship.id, stationId: pick.oneOf(ship.stations).id }
}

/** What a GM does while a battle runs. */
export const battleMoves: Move[] = [
  move(endRound, (pick) => ({ auto: inBattle(pick).auto }), 3),
  move(
    changeHull,
    (pick) => ({
      ...anyShip(pick),
      kind: pick.oneOf(['damage', 'damage', 'repair'] as const),
      points: pick.int(1, 45),
      auto: pick.bool(),
    }),
    3,
  ),
  move(fireTrigger, (pick) => ({ ...inBattle(pick), row: pick.int(1, 12) }), 5),
  move(rollTrigger, inBattle),
  move(demandSurrender, inBattle),
  move(
    answerMorale,
    (pick) => ({ auto: inBattle(pick).auto, ...(pick.bool() && { typed: [pick.int(1, 4)] }) }),
    8,
  ),
  move(overruleSurrender, inBattle, 2),
  move(setCondition, (pick) => {
    const situation = engaged(pick)
    const group = pick.oneOf(handsGroups(situation))
    const edit = pick.oneOf([
      { fear: pick.maybe(() => ({ kind: pick.oneOf(FEARS), rounds: pick.int(1, 4) })) },
      { nonLethal: pick.int(0, 12) },
      { incapacitated: pick.bool() },
    ])
    return {
      shipId: situation.ship.id,
      groupKey: pick.maybe(() => group.key),
      heads: pick.int(1, group.heads),
      edit,
    }
  }),
  move(clearPenalty, (pick) => {
    const { shipId, penalties } = engaged(pick).combatant
    return { shipId, ...pick.oneOf(penalties) }
  }),
  move(setBattleFlag, (pick) => ({
    shipId: engaged(pick).ship.id,
    flag: pick.oneOf(['combatAction', 'noEscape'] as const),
    on: pick.bool(),
  })),
]

export const moves: Move[] = [
  ...battleMoves,
  move(
    createShip,
    (pick) => ({
      name: pick.text(),
      maxHull: pick.int(1, 200),
      crewId: pick.maybe(() => pick.id('crews')),
      heads: pick.int(1, 40),
      willBonus: pick.int(-2, 8),
    }),
    2,
  ),
  move(editShip, (pick) => ({
    ...anyShip(pick),
    fields: pick.oneOf([
      { name: pick.text() },
      { notes: pick.text() },
      { visibility: pick.oneOf(VISIBILITIES) },
      { maxHull: pick.int(1, 200) },
      { heads: pick.int(1, 40) },
      { willBonus: pick.int(-2, 8) },
    ]),
  })),
  move(setShipCrew, (pick) => ({ ...anyShip(pick), crewId: pick.maybe(() => pick.id('crews')) })),
  move(duplicateShip, anyShip),
  move(deleteShip, anyShip),
  move(posts.setCaptain, someone),
  move(posts.addToChain, someone),
  move(posts.moveInChain, (pick) => {
    const ship = pick.record('ships')
    return { shipId: ship.id, personId: pick.oneOf(ship.chain), place: pick.maybe(() => pick.int(0, 3)) }
  }),
  move(posts.setAura, (pick) => ({ ...someone(pick), aura: pick.oneOf(AURAS), bears: pick.bool() })),
  move(posts.addStation, (pick) => ({ ...anyShip(pick), name: pick.text() })),
  move(posts.renameStation, (pick) => ({ ...station(pick), name: pick.text() })),
  move(posts.removeStation, (pick) => station(pick)),
  move(posts.postToStation, (pick) => {
    const { ship, person } = someone(pick)
    return { ...station(pick, ship), personIds: [person.id], heads: pick.int(1, person.count) }
  }),
  move(posts.relieveFromStation, (pick) => {
    const { ship, personId } = someone(pick)
    return { ...station(pick, ship), personIds: [personId] }
  }),
  move(startBattle, (pick) => ({ shipIds: [pick.id('ships')] }), 3),
  move(joinBattle, anyShip, 2),
  move(addShipFromTemplate, (pick) => ({ templateId: pick.oneOf(shipTemplatesOf(pick.whole)).id })),
  move(keepShip, (pick) => ({
    shipId: pick.oneOf([...pick.whole.ships.values()].filter((each) => each.temporary)).id,
  })),
  move(saveShipTemplate, (pick) => ({ ...anyShip(pick), name: pick.text() })),
  move(deleteShipTemplate, (pick) => ({ templateId: pick.id('shipTemplates') })),
  move(buyRepairs, (pick) => ({
    ...anyShip(pick),
    points: pick.int(1, 5),
    crewId: pick.id('crews'),
    cents: pick.int(1, 9999),
    overdraw: pick.bool(),
  })),
  move(changeShipSide, (pick) => ({ ...inBattle(pick), side: pick.oneOf(SIDES) })),
  move(endShipTurn, inBattle),
  move(rollStationCheck, (pick) => ({
    ...station(pick, engaged(pick).ship),
    bonus: pick.int(-2, 8),
    dc: pick.maybe(() => pick.int(5, 25)),
  })),
  move(dismissOffer, (pick) =>
    pick.oneOf(
      pick
        .record('battles')
        .combatants.flatMap(({ shipId, offers }) => offers.map((offer) => ({ shipId, ...offer }))),
    ),
  ),
  move(
    startBoarding,
    (pick) => ({
      attacker: { shipId: engaged(pick).ship.id },
      defender: {
        shipId: engaged(pick).ship.id,
        troops: { templateId: pick.oneOf(crewTemplatesOf(pick.whole)).id, quality: pick.oneOf(QUALITIES) },
      },
    }),
    3,
  ),
  move(leaveBattle, inBattle),
  move(endBattle, () => null),
]
