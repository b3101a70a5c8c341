import { expect, test } from 'vitest'
import { attackOf } from '@shared/arms/blank'
import { sum } from '@shared/core/lists'
import { editCrew } from '@shared/crews/commands/crews'
import { splitRow } from '@shared/crews/commands/rows'
import { headsOf } from '@shared/crews/roster'
import { planAttack } from '@shared/encounter/attacks/plan'
import { endEncounter, leaveEncounter } from '@shared/encounter/commands/encounter'
import { hitCrew } from '@shared/encounter/commands/injury'
import { deploy } from '@shared/opposition/commands/deploy'
import { keepCrew } from '@shared/opposition/commands/keeping'
import { prepareEncounter } from '@shared/opposition/commands/prepared'
import { deleteCrewTemplate, saveCrewTemplate } from '@shared/opposition/commands/templates'
import { QUALITIES } from '@shared/opposition/kinds'
import type { Squad } from '@shared/opposition/schema'
import { STOCK } from '@shared/opposition/stock'
import { resized, usualSquad } from '@shared/opposition/templates'
import { squadsMeant } from '@shared/opposition/text'
import { forPlayers } from '../../support/players'
import { TestCampaign } from '../../support/testCampaign'
import { setStyle } from '@shared/appearance/commands/appearance'
import { conditionOf } from '@shared/crews/condition'
import { rollAllOwed } from '@shared/encounter/commands/answers'
import { awardXp, buyBoost, learnTechnique } from '@shared/experience/commands/experience'
import { STARTER_TECHNIQUES } from '@shared/experience/starterTechniques'

const MARINES: Squad = { templateId: 'marines', heads: 40, quality: 'veteran', side: 'hostile' }

class OppositionCampaign extends TestCampaign {
  partyId = this.addCrew('Heroes', [{ count: 4 }])
  party = [{ crewId: this.partyId, side: 'friendly' as const }]
  foes = () => [...this.whole.crews.values()].filter(({ id }) => id !== this.partyId)

  field(...squads: Squad[]) {
    this.run(deploy, { crews: this.party, squads })
    return this.foes().at(-1)!
  }

  arm(crewId: string, quantity: number) {
    const attacks = [attackOf({ name: 'Rifle', kind: 'ranged', damage: '5d', level: 12 })]
    this.edit((tx) =>
      tx.put('gear', {
        id: tx.newId(),
        crewId,
        name: 'Rifle',
        lc: 4,
        quantity,
        attacks,
        ownerId: null,
        notes: '',
      }),
    )
  }
}

test('40 veteran marines are Known Opposition, with a leader, arms and armor', () => {
  const table = new OppositionCampaign()
  const crew = table.field(MARINES)
  expect(crew).toMatchObject({
    name: 'Veteran marines',
    role: 'opposition',
    visibility: 'known',
    keepsBooks: false,
  })
  expect(table.roster(crew.id).map(({ name, count, dr }) => [name, count, dr])).toEqual([
    ['Lieutenant Stroud', 1, 6],
    ['Marines', 39, 6],
  ])
  const { weapon, target } = planAttack(table.whole, crew, {})
  expect([weapon.name, target.value]).toEqual(['Service rifle', 14])
})

test.each(STOCK)('$name can attack at every quality, each better than the last', (template) => {
  const table = new OppositionCampaign()
  table.field(...QUALITIES.map((quality) => ({ ...usualSquad(template), quality })))
  const plans = table.foes().map((crew) => planAttack(table.whole, crew, {}))
  expect(plans.flatMap(({ obstacles }) => obstacles)).toEqual([])
  expect(plans.map(({ target }) => target.value - plans[1]!.target.value)).toEqual([-2, 0, 2, 4])
  expect(new Set(plans.map(({ condition }) => condition.roster[0]!.name)).size).toBe(4)
})

test.each([[[1]], [[5]], [[1, 1, 1]], [[1, 7, 1, 2, 30]]])(
  'ranks of %j come to any size exactly',
  (counts) => {
    const ranks = counts.map((count) => ({ ...STOCK[0]!.ranks[1]!, count }))
    for (let heads = 1; heads < 90; heads++)
      expect(sum(resized(ranks, heads), ({ count }) => count)).toBe(heads)
    expect(
      resized(
        ranks,
        sum(counts, (each) => each),
      ),
    ).toEqual(ranks)
  },
)

test('a crew leaves with its fight, and the players still read its name', () => {
  const table = new OppositionCampaign()
  const { id } = table.field(MARINES)
  // One head on its own would otherwise make "Marines" a secret person's name.
  table.edit((tx) => splitRow(tx, table.roster(id)[1]!.id, 1))
  const told = () => JSON.stringify(forPlayers(table))
  expect(told()).toContain('Veteran marines joined the encounter.')
  table.run(leaveEncounter, { crewId: id })
  expect(table.foes()).toHaveLength(1)
  table.run(endEncounter, null)
  expect(table.said.at(-1)).toBe('Veteran marines left the lists, now that the fight is over.')
  expect([table.whole.crews.size, table.whole.people.size]).toEqual([1, 1])
  expect(told()).toContain('Veteran marines joined the encounter.')
  expect(told()).not.toContain('Stroud')
})

test.each<[string, (table: OppositionCampaign, crewId: string) => void]>([
  ['keeps it', (table, crewId) => table.run(keepCrew, { crewId })],
  ['writes notes on it', (table, crewId) => table.run(editCrew, { crewId, fields: { notes: 'Owes us' } })],
  ['awards it XP', (table, crewId) => table.run(awardXp, { crewId, points: 1 })],
  ['gives it gear', (table, crewId) => table.arm(crewId, 1)],
])('a crew stays if the GM %s', (_, act) => {
  const table = new OppositionCampaign()
  const { id } = table.field(MARINES)
  act(table, id)
  table.run(endEncounter, null)
  expect(table.crew(id).temporary).toBeUndefined()
})

test('a prepared encounter is secret, and the same each time', () => {
  const table = new OppositionCampaign()
  const told = forPlayers(table)
  const id = table.run(prepareEncounter, {
    name: 'Ambush',
    notes: '',
    crews: table.party,
    squads: [MARINES, MARINES],
  })
  expect(forPlayers(table)).toEqual(told)
  const [first, ...later] = [1, 2, 3].map(() => {
    table.run(deploy, table.whole.preparedEncounters.get(id)!)
    const seen = table.foes().map(({ id, name, lost }) => ({
      name,
      lost,
      roster: table.roster(id).map((person) => ({ ...person, id: '' })),
    }))
    table.run(hitCrew, { crewId: table.foes()[0]!.id, damage: 9, dr: 0 })
    table.run(endEncounter, null)
    return seen
  })
  expect(first!.map(({ name }) => name)).toEqual(['Veteran marines', 'Veteran marines 2'])
  expect(later).toEqual([first, first])
})

test('a saved crew is unhurt, and the weapons of its gear grow with it', () => {
  const table = new OppositionCampaign()
  table.arm(table.partyId, 4)
  table.edit((tx) => tx.patch('people', splitRow(tx, table.roster(table.partyId)[0]!.id, 1), { injury: 30 }))
  const templateId = table.run(saveCrewTemplate, { crewId: table.partyId, name: 'Rivals' })
  const squad = { ...MARINES, templateId, heads: 12 }
  const rivals = table.field(squad)
  const { participants, target } = planAttack(table.whole, rivals, { kind: 'ranged' })
  expect([headsOf(participants), participants.length, target.value]).toEqual([12, 1, 14])

  table.run(prepareEncounter, { name: 'Rematch', notes: '', crews: [], squads: [squad] })
  expect(() => table.run(deleteCrewTemplate, { templateId })).toThrow('“Rematch” uses Rivals')
})

test('reads a squad from typed words', () => {
  const { whole } = new OppositionCampaign()
  expect(squadsMeant(whole, '40 Veteran marines')).toEqual([MARINES])
  expect(squadsMeant(whole, 'elite marine')).toEqual([{ ...MARINES, heads: 20, quality: 'elite' }])
  expect(['marines', '40', '40 dragons'].flatMap((text) => squadsMeant(whole, text))).toEqual([])
})

test('a saved crew brings its style, boosts and techniques, and still leaves with its fight', () => {
  const table = new OppositionCampaign()
  const crewId = table.partyId
  table.run(setStyle, { crewId, styleId: 'terrifying' })
  table.run(awardXp, { crewId, points: 100 })
  table.run(buyBoost, { crewId, boost: 'ht' })
  const fields = STARTER_TECHNIQUES.find(({ effect }) => effect?.kind === 'openingFright')!
  table.run(learnTechnique, { crewId, fields })
  const templateId = table.run(saveCrewTemplate, { crewId, name: 'Reavers' })
  const squad: Squad = { templateId, heads: 4, quality: 'regular', side: 'hostile' }
  const foe = table.field(squad, squad)
  expect(foe.styleId).toBe('terrifying')
  expect(conditionOf(table.state, foe).hp.max.value).toBe(33)
  const owed = () => table.state.prompts.get(crewId)!.queue.map(({ owed }) => owed.kind)
  expect(owed()).toEqual(['openingFright', 'openingFright'])

  for (const id of [...table.state.prompts.keys()]) table.run(rollAllOwed, { crewId: id, choose: true })
  table.run(endEncounter, null)
  expect(table.foes()).toEqual([])
})
