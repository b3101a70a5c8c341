import * as appearance from '@shared/appearance/commands/appearance'
import * as factions from '@shared/standing/commands/factions'
import * as gear from '@shared/gear/commands/gear'
import { rollImpression } from '@shared/appearance/commands/impression'
import { moveGear, sellGear } from '@shared/gear/commands/parting'
import * as licenses from '@shared/gear/commands/licenses'
import * as reputation from '@shared/standing/commands/reputation'
import { FACTION_KINDS, STANCES } from '@shared/standing/kinds'
import { gizmoOf } from '@shared/appearance/appearance'
import { knockOns } from '@shared/standing/reputation'
import { rosterOf } from '@shared/crews/roster'
import { VISIBILITIES } from '@shared/players/kinds'
import { move, type Move, type Picker } from './define'

const crew = (pick: Picker) => ({ crewId: pick.id('crews') })
const cell = (pick: Picker) => ({ ...crew(pick), factionId: pick.id('factions') })
const note = (pick: Picker) => ({ note: pick.text(), shared: pick.bool() })
export const secret = (pick: Picker) => ({
  name: pick.text(),
  notes: pick.text(),
  visibility: pick.oneOf([...VISIBILITIES, 'open', 'open'] as const),
  coverName: pick.bool() ? pick.text() : '',
  description: pick.text(),
})
const styleId = (pick: Picker) => pick.oneOf(pick.whole.campaign.rules.styles).id
const someFaction = (pick: Picker) => pick.maybe(() => pick.id('factions'))
const memberOf = (pick: Picker, crewId: string) =>
  pick.oneOf(rosterOf(pick.whole, pick.whole.crews.get(crewId)!)).id
const crewWhere = (pick: Picker, test: (crew: any) => unknown) => ({
  crewId: pick.oneOf([...pick.whole.crews.values()].filter(test)).id,
})

const faction = (pick: Picker) => ({ ...secret(pick), kind: pick.oneOf(FACTION_KINDS) })
const item = (pick: Picker) => ({ name: pick.text(), lc: pick.int(0, 4), quantity: pick.int(1, 5) })
const license = (pick: Picker) => ({
  name: pick.text(),
  holderId: pick.id('people'),
  lc: pick.int(0, 4),
  issuerId: someFaction(pick),
  feeCents: pick.int(0, 20_000),
  termMonths: pick.maybe(() => pick.int(1, 4)),
  payerId: pick.id('crews'),
  renews: pick.bool(),
})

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

  move(
    appearance.setStyle,
    (pick) => ({ ...crew(pick), styleId: pick.oneOf([styleId(pick), 'scientific', null]) }),
    2,
  ),
  move(appearance.resumeStyle, (pick) => crewWhere(pick, (each) => each.styleLapsed)),
  move(appearance.buyLook, (pick) => ({
    ...crew(pick),
    styleId: styleId(pick),
    visitedClothier: true,
    overdraw: pick.bool(),
  })),
  move(appearance.endLook, (pick) => crewWhere(pick, (each) => each.temporaryStyleId)),
  move(
    appearance.produceGizmo,
    (pick) => ({ ...crewWhere(pick, (each) => gizmoOf(pick.whole, each)), ...note(pick) }),
    3,
  ),
  move(appearance.restoreGizmo, (pick) => crewWhere(pick, (each) => gizmoOf(pick.whole, each) === 'used'), 3),
  move(rollImpression, (pick) => {
    const offer = pick.maybe(() => pick.record('jobs'))
    const crewId = offer?.crewId ?? pick.id('crews')
    const purpose = offer ? ('pitch' as const) : ('memetics' as const)
    return { crewId, personId: memberOf(pick, crewId), purpose, jobId: offer?.id, target: pick.int(0, 18) }
  }),

  move(licenses.grantLicense, (pick) => ({ ...license(pick), payNow: pick.bool(), overdraw: true }), 2),
  move(licenses.editLicense, (pick) => ({ licenseId: pick.id('licenses'), fields: license(pick) })),
  move(licenses.renewLicense, (pick) => ({ licenseId: pick.id('licenses'), overdraw: pick.bool() })),
  move(licenses.revokeLicense, (pick) => ({ licenseId: pick.id('licenses') })),
  move(licenses.deleteLicense, (pick) => ({ licenseId: pick.id('licenses') })),

  move(gear.addGear, (pick) => ({ ...crew(pick), ...item(pick) })),
  move(gear.buyGear, (pick) => ({
    ...crew(pick),
    ...item(pick),
    factionId: someFaction(pick),
    eachCents: pick.int(0, 9999),
    gift: pick.int(1, 6) === 1,
    overdraw: pick.bool(),
  })),
  move(gear.editGear, (pick) => ({ gearId: pick.id('gear'), fields: item(pick) })),
  move(gear.pickOwner, (pick) => {
    const { id, crewId } = pick.record('gear')
    return { gearId: id, ownerId: pick.maybe(() => memberOf(pick, crewId)) }
  }),
  move(sellGear, (pick) => ({
    gearId: pick.id('gear'),
    quantity: pick.int(1, 3),
    factionId: someFaction(pick),
    eachCents: pick.int(1, 9999),
  })),
  move(moveGear, (pick) => ({ gearId: pick.id('gear'), quantity: pick.int(1, 3), toId: pick.id('crews') })),
  move(gear.deleteGear, (pick) => ({ gearId: pick.id('gear') })),
]
