import { expect, it } from 'vitest'
import { grantLicense, renewLicense, revokeLicense } from '@shared/gear/commands/licenses'
import { closeMonths } from '@shared/money/commands/close'
import { World } from '../../support/world'

it.each([
  [{}, true, 10_000],
  [{ renews: true }, false, 10_000],
  [{ feeCents: 500 }, false, 9500],
  [{ feeCents: 500, renews: false }, true, 10_000],
])('a license of %o that falls due has lapsed: %s', (terms, lapsed, balance) => {
  const world = new World().fund(10_000)
  const license = { name: 'Pass', holderId: world.member(0), lc: 1, payerId: world.crewId }
  const id = world.run(grantLicense, { ...license, termMonths: 1, dueMonth: 0, ...terms })
  world.run(closeMonths, { month: 0 })
  expect([world.state.licenses.get(id)!.lapsed, world.balance]).toEqual([lapsed, balance])
})

it('renews from the fund that the GM picks, for a license that had no payer', () => {
  const world = new World().fund(10_000)
  const licenseId = world.run(grantLicense, { name: 'Pass', holderId: world.member(0), lc: 1, feeCents: 500 })
  world.run(revokeLicense, { licenseId })
  world.run(renewLicense, { licenseId, payerId: world.crewId })
  expect(world.balance).toBe(9500)
})
