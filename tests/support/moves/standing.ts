import * as factions from '@shared/standing/commands/factions'
import * as reputation from '@shared/standing/commands/reputation'
import { FACTION_KINDS, STANCES } from '@shared/standing/kinds'
import { knockOns } from '@shared/standing/reputation'
import { move, type Move, type Picker } from './define'
import { crew, note, secret, someFaction } from './inputs'

const cell = (pick: Picker) => ({ ...crew(pick), factionId: pick.id('factions') })
const faction = (pick: Picker) => ({ ...secret(pick), kind: pick.oneOf(FACTION_KINDS) })

export const moves: Move[] = [
  move(factions.createFaction, faction, 2),
  move(factions.editFaction, (pick) => ({ factionId: pick.id('factions'), fields: faction(pick) })),
  move(factions.deleteFaction, (pick) => ({ factionId: pick.id('factions') })),
  move(factions.setStrength, (pick) => ({
    factionId: pick.id('factions'),
    strength: pick.maybe(() => pick.int(3, 18)),
  })),
  move(factions.setLeader, (pick) => ({
    factionId: pick.id('factions'),
    leaderId: pick.maybe(() => pick.id('npcs')),
  })),
  move(factions.setCrewFaction, (pick) => ({ ...crew(pick), factionId: someFaction(pick) })),
  move(factions.tieFactions, (pick) => ({
    factionId: pick.id('factions'),
    otherId: pick.id('factions'),
    stance: pick.oneOf([...STANCES, null]),
  })),

  move(reputation.meetFaction, cell),
  move(reputation.setReputation, (pick) => ({ ...cell(pick), value: pick.maybe(() => pick.int(-5, 5)) })),
  move(reputation.setReputations, (pick) => ({
    cells: [cell(pick), cell(pick)].map((each) => ({ ...each, value: pick.int(-5, 5) })),
  })),
  move(reputation.changeReputation, (pick) => ({ ...cell(pick), ...note(pick), change: pick.int(-7, 7) })),
  move(reputation.applyKnockOns, (pick) => {
    const [own, source] = [pick.record('crews'), pick.record('factions')]
    return {
      crewId: own.id,
      factionId: source.id,
      changes: knockOns(pick.whole, own, source, pick.int(-3, 3)),
    }
  }),
  move(reputation.explainReputation, (pick) => {
    const { id, changes } = pick.record('standingHistory')
    return { crewId: id, index: pick.int(0, changes.length), ...note(pick) }
  }),
]
