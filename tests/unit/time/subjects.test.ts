// Time, where it meets the other subjects.
import { expect, it } from 'vitest'
import { archiveCrew } from '@shared/crews/commands/crews'
import { joinCrew, setMemberState } from '@shared/crews/commands/members'
import { setRole } from '@shared/crews/commands/roles'
import { hitCrew, tireCrew } from '@shared/encounter/commands/injury'
import { rollForCrew } from '@shared/encounter/commands/rolls'
import { awardXp } from '@shared/experience/commands/experience'
import { packCrew } from '@shared/formats/crewFileContents'
import { grantLicense } from '@shared/gear/commands/licenses'
import { licensesDue } from '@shared/gear/due'
import { closeMonths } from '@shared/money/commands/close'
import { reopenMonth } from '@shared/money/commands/reopen'
import { passTime } from '@shared/time/commands/pass'
import { World } from '../../support/world'

const tomorrow = { until: { month: 0, day: 2 } }

it.each([
  ['a day', (world: World) => world.run(passTime, tomorrow)],
  ['a closed month', (world: World) => world.run(closeMonths, { month: 0 })],
])('lets an offer of who suffers lapse with %s, and the crew rest', (_, pass) => {
  const world = new World()
  const { crewId } = world
  world.run(tireCrew, { crewId, points: 3 })
  world.run(rollForCrew, { crewId, kind: 'ht', dice: [12] })
  expect(world.state.prompts.size).toBe(1)
  pass(world)
  expect([world.state.prompts.size, world.crew(crewId).lost.fp]).toEqual([0, 0])
})

it('waits for a roll that a crew owes, unless that crew is archived', () => {
  const world = new World()
  const { crewId } = world
  world.run(hitCrew, { crewId, damage: 16, dr: 0, gradual: true })
  expect(() => world.run(passTime, tomorrow)).toThrow('Crew still owes a roll.')
  world.run(archiveCrew, { crewId, archived: true })
  expect(world.run(passTime, tomorrow)).toBeNull()
})

it('dates reputation and XP by today while a month is reopened', () => {
  const world = new World()
  const { crewId } = world
  world.run(closeMonths, { month: 0 })
  world.run(reopenMonth, { month: 0 })
  world.faction('Guild', 1)
  world.run(awardXp, { crewId, points: 1 })
  expect(world.whole.standingHistory.get(crewId)?.changes).toMatchObject([{ month: 1 }])
  expect(world.whole.experience.get(crewId)?.log).toMatchObject([{ month: 1 }])
})

it('writes no crew file that would lack the upkeep of a reopened month', () => {
  const world = new World().fund(100_000)
  world.wear('professional')
  world.run(closeMonths, { month: 0 })
  world.run(reopenMonth, { month: 0 })
  expect(() => packCrew(world.whole, world.crew(world.crewId))).toThrow('Close the reopened months')
})

function licensed() {
  const world = new World().fund(100_000)
  const [holderId, payerId] = [world.member(0), world.addCrew('Patron')]
  const terms = { name: 'Permit', lc: 1, termMonths: 1, dueMonth: 0, feeCents: 100 }
  const licenseId = world.run(grantLicense, { ...terms, holderId, payerId })
  const due = () =>
    licensesDue(world.state, { month: 0, day: 1 }, { month: 1, day: 29 }).map(({ detail }) => detail)
  return { world, holderId, payerId, licenseId, due }
}

it('lets a Party member’s license lapse once its payer keeps no books, and says so on the calendar', () => {
  const { world, payerId, licenseId, due } = licensed()
  expect(due()).toEqual(['Renews for Crew 1', 'Renews for Crew 1'])
  world.run(setRole, { crewId: payerId, role: 'opposition' })
  expect(due()).toEqual(['Expires for Crew 1'])
  world.run(closeMonths, { month: 0 })
  expect(world.state.licenses.get(licenseId)?.lapsed).toBe(true)
})

it('neither renews a license for the dead nor enlists them', () => {
  const { world, holderId, payerId, due } = licensed()
  world.run(setMemberState, { personIds: [holderId], state: 'dead' })
  expect(due()).toEqual(['Expires for Crew 1'])
  expect(() => world.run(joinCrew, { crewId: payerId, personIds: [holderId] })).toThrow('Crew 1 is dead.')
})
