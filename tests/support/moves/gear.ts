import * as gear from '@shared/gear/commands/gear'
import * as licenses from '@shared/gear/commands/licenses'
import { moveGear, sellGear } from '@shared/gear/commands/parting'
import { move, type Move, type Picker } from './define'
import { crew, memberOf, someFaction } from './inputs'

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
