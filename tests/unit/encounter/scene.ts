import { type Answer, answerPrompt } from '@shared/encounter/commands/answers'
import { startEncounter } from '@shared/encounter/commands/encounter'
import { awardXp, learnTechnique } from '@shared/experience/commands/experience'
import { hitCrew } from '@shared/encounter/commands/injury'
import { rollForCrew, type RollInput } from '@shared/encounter/commands/rolls'
import type { PersonFields } from '@shared/crews/commands/rows'
import type { Technique } from '@shared/experience/schema'
import { actionsOf, runningEncounter } from '@shared/encounter/actions'
import { stateOf } from '@shared/crews/member'
import { nextOwed, owedRoll } from '@shared/encounter/prompts'
import type { OwedCheck } from '@shared/encounter/kinds'
import { planRoll } from '@shared/encounter/rollPlan'
import type { RollSetup } from '@shared/encounter/rollSetup'
import { TestCampaign } from '../../support/testCampaign'

/** One crew at a table, with short ways to play it. */
export class Scene extends TestCampaign {
  readonly crewId: string

  constructor(members: PersonFields[], seed = 1) {
    super(seed)
    this.crewId = this.addCrew('Crew', members)
  }

  get condition() {
    return this.sheet(this.crewId).condition
  }

  get status() {
    return this.crew(this.crewId).status
  }

  get owed() {
    return nextOwed(this.whole, this.crewId)?.kind
  }

  /** One item for each head, in roster order. */
  get heads() {
    return this.roster(this.crewId).flatMap((person) => Array<typeof person>(person.count).fill(person))
  }

  get states() {
    return this.heads.map(stateOf)
  }

  get actionsLeft() {
    return this.heads.map(({ id }) => 3 - actionsOf(runningEncounter(this.whole), id).length)
  }

  ids = () => this.roster(this.crewId).map(({ id }) => id)
  first = (rows: number) =>
    this.ids()
      .slice(0, rows)
      .map((personId) => ({ personId, heads: 1 }))
  plan = (setup: RollSetup) => planRoll(this.whole, this.crew(this.crewId), setup)
  owedTarget = () => owedRoll(this.condition, this.owed as OwedCheck).target.value

  target(setup: RollSetup) {
    const { trial } = this.plan(setup)
    if (trial.form !== 'check') throw new Error('That roll has no target.')
    return trial.target.value
  }

  roll = (setup: Omit<RollInput, 'crewId' | 'dice'>, ...dice: number[]) =>
    this.run(rollForCrew, { ...setup, crewId: this.crewId, dice: dice.length > 0 ? dice : undefined })

  hit = (damage: number, dr = 0) => this.run(hitCrew, { crewId: this.crewId, damage, dr })
  reply = (answer: Partial<Answer> = {}) =>
    this.run(answerPrompt, { crewId: this.crewId, kind: this.owed!, ...answer })
  answer = (...dice: number[]) => this.reply({ dice })
  begin = (...others: string[]) => this.run(startEncounter, { crewIds: [this.crewId, ...others] })

  /** Puts HP there without crossing any line. */
  startAt(hp: number) {
    const lost = this.condition.hp.max.value - hp
    this.edit((tx) => tx.update('crews', this.crewId, (crew) => (crew.lost.hp = lost)))
    return this
  }

  learn(effect: Technique['effect'], fpCost = 0) {
    this.run(awardXp, { crewId: this.crewId, points: 5 })
    return this.run(learnTechnique, {
      crewId: this.crewId,
      fields: { name: 'Drill', xpCost: 5, fpCost, text: '', effect },
    })
  }

  set(fields: Partial<ReturnType<TestCampaign['crew']>>, crewId = this.crewId) {
    this.edit((tx) => tx.patch('crews', crewId, fields))
  }
}

/** A Beta crew with 36 HP, 12 FP and 10 SP. */
export const beta = () => new Scene([{ ht: 13 }, { ht: 11 }, { ht: 12 }, { ht: 12 }])
