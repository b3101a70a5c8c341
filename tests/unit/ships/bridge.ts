import type { PersonFields } from '@shared/crews/commands/rows'
import { endRound, startBattle } from '@shared/ships/commands/battle'
import { changeHull } from '@shared/ships/commands/hull'
import { type ConditionEdit, setCondition } from '@shared/ships/commands/conditions'
import { answerMorale, fireTrigger } from '@shared/ships/commands/morale'
import { setAura } from '@shared/ships/commands/posts'
import { createShip } from '@shared/ships/commands/ships'
import type { MoraleRules } from '@shared/ships/moraleRulesSchema'
import type { Aura } from '@shared/ships/kinds'
import { handsGroups } from '@shared/ships/morale/groups'
import { commandDc, diceFor } from '@shared/ships/morale/prompt'
import { commandModifier } from '@shared/ships/morale/save'
import { battleOf, situationsOf } from '@shared/ships/morale/situation'
import { stationChecks } from '@shared/ships/morale/stations'
import { TestCampaign } from '../../support/testCampaign'

interface Setup {
  seed?: number
  hull?: number
  hands?: number
  captain?: PersonFields
  auras?: Partial<Record<Aura, 'Captain' | 'Mate'>>
  rules?: Partial<MoraleRules>
}

/** A 100-point ship in battle, with a captain at Will +5, a mate at +3, and ten hands at +0. */
export class Bridge extends TestCampaign {
  readonly crewId: string
  readonly shipId: string

  constructor({ seed, hull = 100, hands = 10, captain, auras = {}, rules }: Setup = {}) {
    super(seed)
    this.houseRules({ morale: { ...this.whole.campaign.rules.morale, ...rules } })
    this.crewId = this.addCrew('Crew', [
      { name: 'Captain', will: 15, ...captain },
      { name: 'Mate', willBonus: 3 },
      { name: 'Hands', count: hands },
    ])
    const shipId = (this.shipId = this.run(createShip, { name: 'Tern', maxHull: 100, crewId: this.crewId }))
    for (const [aura, name] of Object.entries(auras))
      this.run(setAura, { shipId, aura: aura as Aura, personId: this.idOf(name), bears: true })
    if (hull < 100) this.damage(100 - hull)
    this.run(startBattle, { shipIds: [shipId] })
  }

  idOf = (name: string) => this.roster(this.crewId).find((person) => person.name === name)!.id

  get battle() {
    return battleOf(this.whole)!
  }
  get now() {
    return situationsOf(this.whole, this.battle)[0]!
  }
  get modifier() {
    return commandModifier(this.now)?.value
  }
  get owed() {
    return this.battle.steps[0]
  }
  get dc() {
    return commandDc(this.now, this.owed as never)
  }
  /** Such as "Hands×10 frightened 3". */
  get afraid() {
    return handsGroups(this.now)
      .filter(({ first }) => first.fear)
      .map(({ first: { person, fear }, heads }) => `${person.name}×${heads} ${fear!.kind} ${fear!.rounds}`)
  }

  station = (name: string) => stationChecks(this.now).find((each) => each.station.name === name)!
  damage = (points: number) => this.run(changeHull, { shipId: this.shipId, kind: 'damage', points })
  repair = (points: number) => this.run(changeHull, { shipId: this.shipId, kind: 'repair', points })
  endRound = () => this.run(endRound, {})

  /** Answers one prompt with each number. In a crew's saves, everyone rolls it. */
  type(...faces: number[]) {
    for (const face of faces)
      this.run(answerMorale, { typed: Array(diceFor(this.now, this.owed!)!.times ?? 1).fill(face) })
  }

  fire(row: number, ...faces: number[]) {
    this.run(fireTrigger, { shipId: this.shipId, row })
    this.type(...faces)
  }

  mark(name: string, edit: ConditionEdit, heads?: number) {
    const { key } = handsGroups(this.now).find((group) => group.first.person.name === name)!
    this.run(setCondition, { shipId: this.shipId, groupKey: key, edit, ...(heads && { heads }) })
  }
}
