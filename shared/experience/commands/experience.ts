import type { Command } from '../../core/command'
import type { Id } from '../../core/fields'
import { refuse } from '../../core/refusal'
import { numberText } from '../../core/text/format'
import type { Transaction } from '../../core/transaction'
import type { Selection } from '../../crews/commands/members'
import { pickHeads } from '../../crews/commands/rows'
import type { Boost } from '../../crews/kinds'
import { headsOf, rosterOf } from '../../crews/roster'
import { MOST_POINTS, mustBeWhole } from '../../encounter/commands/checks'
import type { Technique } from '../schema'
import type { TechniqueFields } from '../starterTechniques'
import { isTerrifying } from '../techniques'
import { experienceOf } from '../xp'
import { keepTechniqueName, logXp } from './xpLog'

interface Noted {
  note?: string
  shared?: boolean
}

/** A negative award takes XP back. */
export const awardXp: Command<Noted & { crewId: Id; points: number }> = {
  run(tx, { crewId, points, note = '', shared = false }) {
    mustBeWhole('XP', points, -MOST_POINTS)
    if (points === 0) refuse('Type how much XP to award.')
    logXp(tx, crewId, { kind: 'award', points, note, shared })
    tx.log({ kind: 'crewXpAwarded', crewId, points, note, shared })
  },
}

/** Every selected head gives `each` from their own unspent XP. */
export const donateXp: Command<Selection & { crewId: Id; each: number }> = {
  run(tx, { crewId, each, personIds, heads }) {
    mustBeWhole('A donation', each, 1)
    const donors = pickHeads(tx, personIds, heads).map((id) => tx.get('people', id))
    const crew = tx.get('crews', crewId)
    const roster = new Set(rosterOf(tx.state, crew))
    for (const donor of donors) {
      if (!roster.has(donor)) refuse(`${donor.name} does not serve in ${crew.name}.`)
      if (donor.xp < each) refuse(`${donor.name} has only ${numberText(donor.xp)} unspent XP.`)
      tx.patch('people', donor.id, { xp: donor.xp - each })
    }
    const [personId, points] = [donors[0]?.id as Id, each * headsOf(donors)]
    logXp(tx, crewId, { kind: 'donation', points, subjectId: personId })
    tx.log({ kind: 'crewXpDonated', crewId, personId, heads: headsOf(donors), points })
  },
}

export const buyBoost: Command<{ crewId: Id; boost: Boost }> = {
  run(tx, { crewId, boost }) {
    const points = tx.state.campaign.rules.xpCosts[boost]
    logXp(tx, crewId, { kind: 'boost', points: 0 - points, boost })
    tx.update('experience', crewId, ({ boosts }) => (boosts[boost] = (boosts[boost] ?? 0) + 1))
    tx.log({ kind: 'crewBoosted', crewId, boost, points })
  },
}

function mustSuit(tx: Transaction, crewId: Id, effect: Technique['effect']): void {
  if (effect?.kind === 'openingFright' && !isTerrifying(tx.state, tx.get('crews', crewId)))
    refuse('Only a crew that looks Terrifying can learn to force a Fright Check.')
}

const techniqueOf = (tx: Transaction, crewId: Id, techniqueId: Id): Technique =>
  experienceOf(tx.state, crewId).techniques.find(({ id }) => id === techniqueId) ??
  refuse('The crew does not know that technique.')

export const learnTechnique: Command<{ crewId: Id; fields: TechniqueFields }, Id> = {
  run(tx, { crewId, fields }) {
    mustBeWhole('The XP cost', fields.xpCost)
    mustSuit(tx, crewId, fields.effect)
    const id = tx.newId()
    logXp(tx, crewId, { kind: 'technique', points: 0 - fields.xpCost, subjectId: id })
    tx.update('experience', crewId, ({ techniques }) => techniques.push({ ...fields, id }))
    tx.log({ kind: 'techniqueLearned', crewId, techniqueId: id, points: fields.xpCost })
    return id
  },
}

/** What it cost is history, and stays. */
export const editTechnique: Command<{
  crewId: Id
  techniqueId: Id
  fields: Omit<TechniqueFields, 'xpCost'>
}> = {
  run(tx, { crewId, techniqueId, fields }) {
    const old = techniqueOf(tx, crewId, techniqueId)
    if (old.effect?.kind !== fields.effect?.kind) mustSuit(tx, crewId, fields.effect)
    const revised = { ...fields, id: old.id, xpCost: old.xpCost }
    const techniques = tx.get('experience', crewId).techniques.map((each) => (each === old ? revised : each))
    tx.patch('experience', crewId, { techniques })
    tx.log({ kind: 'techniqueChanged', crewId, techniqueId })
  },
}

/** The XP is not refunded. */
export const forgetTechnique: Command<{ crewId: Id; techniqueId: Id }> = {
  run(tx, { crewId, techniqueId }) {
    const old = techniqueOf(tx, crewId, techniqueId)
    keepTechniqueName(tx, crewId, old)
    tx.patch('experience', crewId, {
      techniques: tx.get('experience', crewId).techniques.filter((each) => each !== old),
    })
    tx.log({ kind: 'techniqueForgotten', crewId, techniqueId })
  },
}
