import assert from 'node:assert'
import type { Command } from '@shared/core/command'
import { seededChance, Workbench } from '@shared/campaign/workbench'
import { createCrew } from '@shared/crews/commands/crews'
import { addMember } from '@shared/crews/commands/members'
import type { PersonFields } from '@shared/crews/commands/rows'
import { blankCampaign } from '@shared/campaign/blank'
import type { HouseRules } from '@shared/campaign/houseRulesSchema'
import { checkIntegrity } from '@shared/campaign/integrity'
import type { JournalEvent } from '@shared/journal/schema'
import { COMMON_MONTHS } from '@shared/time/calendar'
import { rosterOf } from '@shared/crews/roster'
import { crewSheet } from '@shared/crews/sheet'
import { sentence } from '@shared/journal/sentences'
import { wordsFor } from '@shared/campaign/words'

/** A campaign in memory for tests. After each command it must be sound, and its journal readable. */
export class TestCampaign extends Workbench {
  /** The journal's sentences for the last command. */
  said: string[] = []

  constructor(seed = 1) {
    const calendar = { monthNames: [...COMMON_MONTHS], startMonth: 0, startYear: 2400 }
    super(blankCampaign('test', 'Test', calendar), seededChance(seed))
  }

  override apply<Input, Result>(command: Command<Input, Result>, input: Input) {
    const outcome = super.apply(command, input)
    checkIntegrity(this.whole)
    this.said = outcome.events.map((event: JournalEvent) => sentence(event, this.words))
    for (const line of this.said) assert.doesNotMatch(line, /undefined|NaN|\[object/)
    return outcome
  }

  get words() {
    return wordsFor(this.whole)
  }

  /** Makes a crew with a row for each item of `members`, and returns its id. */
  addCrew(name: string, members: PersonFields[] = [], parentId?: string) {
    const crewId = this.run(createCrew, { name, parentId })
    members.forEach((fields, index) =>
      this.run(addMember, { crewId, fields: { name: `${name} ${index + 1}`, ...fields } }),
    )
    return crewId
  }

  crew = (id: string) => this.whole.crews.get(id)!
  roster = (id: string) => rosterOf(this.whole, this.crew(id))
  sheet = (id: string) => crewSheet(this.whole, this.crew(id))

  /** Sets up a case that no single command reaches. */
  edit(run: Command<null>['run']) {
    this.run({ run }, null)
  }

  houseRules(rules: Partial<HouseRules>) {
    this.edit((tx) => tx.updateCampaign((campaign) => Object.assign(campaign.rules, rules)))
  }
}
