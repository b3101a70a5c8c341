import { expect, it } from 'vitest'
import { editCrew } from '@shared/crews/commands/crews'
import { endEncounter, leaveEncounter, startEncounter } from '@shared/encounter/commands/encounter'
import { throwCheck } from '@shared/encounter/commands/throws'
import { rollInSecret, setVisibility } from '@shared/players/commands/secrets'
import type { Visibility } from '@shared/players/kinds'
import { gmLister } from '@shared/players/listing'
import { changeShipSide, endBattle } from '@shared/ships/commands/battle'
import { startBoarding } from '@shared/ships/commands/boarding'
import { changeHull } from '@shared/ships/commands/hull'
import { rollStationCheck } from '@shared/ships/commands/stationCheck'
import { addShipFromTemplate } from '@shared/ships/commands/templates'
import { forPlayers } from '../../support/players'
import { TestCampaign } from '../../support/testCampaign'
import { Bridge } from '../ships/bridge'

const journalOf = (table: TestCampaign) => forPlayers(table).journal.map(({ text }) => text)

function fight() {
  const table = new TestCampaign()
  const [ours, theirs] = ['Hawks', 'Wolves'].map((name) => table.addCrew(name, [{ count: 6 }])) as [
    string,
    string,
  ]
  table.run(editCrew, { crewId: theirs, fields: { visibility: 'known' } })
  table.run(startEncounter, { crewIds: [ours, theirs], sides: { [theirs]: 'hostile' } })
  const roll = (crewId: string, name: 'dx' | 'fright', value: number, dice: number[]) =>
    table.edit(
      (tx) => void throwCheck(tx, { crewId, dice }, name, { value, terms: [{ kind: 'average', value }] }),
    )
  return { table, ours, theirs, roll, rolls: () => forPlayers(table).feed.flatMap((line) => line.roll ?? []) }
}

it('lists each open roll with its odds, and none of a crew that is only Known', () => {
  const { ours, theirs, roll, rolls } = fight()
  roll(ours, 'dx', 12, [3, 4, 6])
  roll(theirs, 'dx', 12, [9])
  roll(ours, 'fright', 16, [14])
  expect(rolls()).toMatchObject([
    { who: 'Hawks', faces: [], total: '14', against: '16', odds: '83.8%', isSuccess: false },
    { faces: [3, 4, 6], total: '13', against: '12', odds: '74.1%', verdict: 'Failure by 1' },
  ])
})

it('keeps a secret roll from the feed and the journal for good, but not from the GM', () => {
  const { table, ours, roll, rolls } = fight()
  const before = journalOf(table)
  table.run(rollInSecret, { on: true })
  roll(ours, 'dx', 12, [7])
  table.run(rollInSecret, { on: false })
  expect([rolls(), journalOf(table)]).toEqual([[], before])
  expect(JSON.stringify(gmLister(table.whole).list(table.whole).journal)).toContain('7 against 12')
  roll(ours, 'dx', 12, [8])
  expect(rolls()).toMatchObject([{ total: '8' }])
})

it('gives the odds of a ship’s save, and hides a secret one with what it led to', () => {
  const open = new Bridge()
  open.fire(11, 20)
  const { roll } = forPlayers(open).feed.find((line) => line.roll)!
  const dc = Number(roll!.against.slice(3))
  expect(roll).toMatchObject({ who: 'Captain', adds: '+ 5', total: '25', odds: `${(26 - dc) * 5}%` })

  const secret = new Bridge()
  secret.run(rollInSecret, { on: true })
  secret.fire(11)
  const before = journalOf(secret)
  secret.type(1)
  expect([secret.said.length > 0, journalOf(secret)]).toEqual([true, before])
})

/** The players' lines for a battle in which a raider is hit, checks a station, changes side, boards and loses. */
function raidedBy(visibility: Visibility) {
  const bridge = new Bridge()
  const shipId = bridge.run(addShipFromTemplate, { templateId: 'pirate-raider' })
  bridge.run(setVisibility, { collection: 'ships', id: shipId, visibility })
  bridge.run(changeHull, { shipId, kind: 'damage', points: 3 })
  const stationId = bridge.whole.ships.get(shipId)!.stations[0]!.id
  bridge.run(rollStationCheck, { shipId, stationId, bonus: 0, dc: 17 })
  for (const side of ['neutral', 'hostile'] as const) bridge.run(changeShipSide, { shipId, side })
  bridge.run(startBoarding, { attacker: { shipId }, defender: { shipId: bridge.shipId } })
  bridge.run(leaveEncounter, { crewId: bridge.crewId })
  bridge.run(endEncounter, null)
  bridge.run(endBattle, null)
  const { journal } = forPlayers(bridge)
  return { kinds: journal.map(({ kind }) => kind), text: journal.map(({ text }) => text).join('\n') }
}

it('tells of an enemy ship in battle as much as its visibility allows', () => {
  const [sightings, figures] = [
    ['shipChangedSide', 'boardingBegan', 'boardingEnded'],
    ['hullChanged', 'stationChecked'],
  ]
  const among = (kinds: string[]) => [...sightings, ...figures].filter((kind) => kinds.includes(kind))
  const [secret, known, open] = [raidedBy('secret'), raidedBy('known'), raidedBy('open')]
  expect([secret, known, open].map(({ kinds }) => among(kinds))).toEqual([
    [],
    sightings,
    [...sightings, ...figures],
  ])
  expect(secret.text).not.toMatch(/raider|someone/i)
  expect(secret.text).toMatch(/The ship battle ends after 1 round\.$/m)
  expect(known.text).toMatch(/The ship battle ends after 1 round.+Pirate raider/)
})
