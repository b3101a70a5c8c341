import { expect, test } from 'vitest'
import { setMemberState } from '@shared/crews/commands/members'
import { headsOf } from '@shared/crews/roster'
import { endEncounter, leaveEncounter } from '@shared/encounter/commands/encounter'
import { endBattle } from '@shared/ships/commands/battle'
import { startBoarding } from '@shared/ships/commands/boarding'
import { deleteShip } from '@shared/ships/commands/ships'
import { addShipFromTemplate } from '@shared/ships/commands/templates'
import { planAttack } from '@shared/encounter/attacks/plan'
import { keepCrew } from '@shared/opposition/commands/keeping'
import { Bridge } from './bridge'

function board() {
  const bridge = new Bridge()
  const raiderId = bridge.run(addShipFromTemplate, { templateId: 'pirate-raider' })
  bridge.fire(11, 20)
  expect(bridge.now.combatant.offers).toMatchObject([{ kind: 'boarding' }])
  bridge.run(startBoarding, { attacker: { shipId: raiderId }, defender: { shipId: bridge.shipId } })
  return { bridge, raiderId, boardersId: bridge.battle.boarding!.attacker.crewId }
}

test('boarders who hold the field take the ship', () => {
  const { bridge, raiderId, boardersId } = board()
  expect(() => bridge.run(deleteShip, { shipId: raiderId })).toThrow('A boarding is being fought')
  expect(headsOf(bridge.roster(boardersId))).toBe(15)
  expect(() => bridge.run(endBattle, null)).toThrow('A boarding is being fought')
  bridge.run(leaveEncounter, { crewId: bridge.crewId })
  bridge.run(endEncounter, null)
  expect(bridge.said).toContain('The boarders from Pirate raider have taken Tern.')
  expect([bridge.now.combatant.surrendered, bridge.battle.boarding]).toEqual(['captured', null])
  expect(bridge.whole.crews.has(boardersId)).toBe(false)
})

test('boarders who fall are lost to their ship, and a captain who falls calls for row 10', () => {
  const { bridge, raiderId, boardersId } = board()
  const personIds = [bridge.idOf('Captain'), ...bridge.roster(boardersId).map(({ id }) => id)]
  bridge.run(setMemberState, { personIds, state: 'dead' })
  bridge.run(endEncounter, null)
  expect(bridge.said).toContain('The boarders from Pirate raider are driven off Tern.')
  expect(bridge.whole.ships.get(raiderId)!.heads).toBe(15)
  expect(bridge.now).toMatchObject({ status: 'fighting', combatant: { offers: [{ kind: 'captain' }] } })
})

test('a fight that nobody wins leaves both ships fighting', () => {
  const { bridge, raiderId } = board()
  bridge.run(endEncounter, null)
  expect([bridge.now.status, bridge.whole.ships.get(raiderId)!.heads]).toEqual(['fighting', 30])
})

test('a quick ship’s hands fight as its template’s troops, or as those that the GM picks', () => {
  const { bridge, raiderId, boardersId } = board()
  const fighting = (crewId: string) => {
    const { weapon, target } = planAttack(bridge.state, bridge.crew(crewId), {})
    return [bridge.crew(crewId).name, weapon.name, target.value]
  }
  expect(fighting(boardersId)).toEqual(['Pirate raider boarders', 'Scattergun', 11])
  bridge.run(endEncounter, null)
  const troops = { templateId: 'marines', quality: 'elite' } as const
  bridge.run(startBoarding, { attacker: { shipId: bridge.shipId }, defender: { shipId: raiderId, troops } })
  const { crewId } = bridge.battle.boarding!.defender
  expect(fighting(crewId)).toEqual(['Pirate raider defenders', 'Service rifle', 16])
  expect(headsOf(bridge.roster(crewId))).toBe(30)
})

test('boarders whom the GM keeps outlast the fight', () => {
  const { bridge, boardersId } = board()
  bridge.run(keepCrew, { crewId: boardersId })
  bridge.run(endEncounter, null)
  expect(bridge.whole.crews.has(boardersId)).toBe(true)
})
