import type { PersonFields } from '@shared/crews/commands/rows'
import { post, pageKeys } from '@shared/money/commands/post'
import { setStyle } from '@shared/appearance/commands/appearance'
import { createFaction } from '@shared/standing/commands/factions'
import { setReputation } from '@shared/standing/commands/reputation'
import type { FactionKind } from '@shared/standing/kinds'
import { balanceOf } from '@shared/money/funds'
import { reputationOf } from '@shared/standing/reputation'
import { experienceOf, unspentXp } from '@shared/experience/xp'
import { TestCampaign } from './testCampaign'

/** A table with one crew, named "Crew", of four people unless told otherwise. */
export class World extends TestCampaign {
  readonly crewId: string

  constructor(members: PersonFields[] = [{}, {}, {}, {}]) {
    super()
    this.crewId = this.addCrew('Crew', members)
  }

  get balance() {
    return balanceOf(this.state, this.crew(this.crewId))
  }

  get xp() {
    return unspentXp(experienceOf(this.state, this.crewId))
  }

  member = (index: number) => this.crew(this.crewId).members[index]!.personId
  wear = (styleId: string) => this.run(setStyle, { crewId: this.crewId, styleId })
  reputation = (factionId: string) => reputationOf(this.state, this.crewId, factionId)

  fund(cents: number) {
    const { crewId } = this
    this.run(
      {
        loads: (state) => pageKeys(state, crewId),
        run: (tx) => post(tx, crewId, [{ cents, category: 'Pay' }]),
      },
      null,
    )
    return this
  }

  faction(name: string, value: number | null = null, kind: FactionKind = 'other') {
    const factionId = this.run(createFaction, { name, kind })
    this.run(setReputation, { crewId: this.crewId, factionId, value })
    return factionId
  }
}
