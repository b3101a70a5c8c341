import type { Workbench } from '@shared/campaign/workbench'
import { changeHull } from '@shared/ships/commands/hull'
import { addToChain, postToStation, setAura } from '@shared/ships/commands/posts'
import { createShip, editShip } from '@shared/ships/commands/ships'
import { saveShipTemplate } from '@shared/ships/commands/templates'
import { GUNNERY } from '@shared/ships/kinds'
import type { Cast } from './crews'

export function addShips(bench: Workbench, { crews, people }: Cast): void {
  const shipId = bench.run(createShip, { name: 'Resolute', maxHull: 100, crewId: crews.frigate })
  bench.run(editShip, { shipId, fields: { visibility: 'open' } })
  bench.run(addToChain, { shipId, personId: people.chief })
  bench.run(setAura, { shipId, aura: 'officer', personId: people.firstOfficer, bears: true })
  bench.run(setAura, { shipId, aura: 'chaplain', personId: people.chaplain, bears: true })

  const posts = {
    [GUNNERY]: [people.gunners],
    helm: [people.helm],
    engineering: [people.chief, people.engineers],
    sensors: [people.firstOfficer],
  }
  for (const [stationId, personIds] of Object.entries(posts))
    bench.run(postToStation, { shipId, stationId, personIds })

  const raider = bench.run(createShip, {
    name: 'Carrion Kite',
    maxHull: 60,
    crewId: null,
    heads: 24,
    willBonus: 2,
  })
  bench.run(editShip, {
    shipId: raider,
    fields: {
      visibility: 'known',
      coverName: 'Unmarked raider',
      description: 'It has shadowed the convoy for a week, with its transponder dark.',
      notes: 'A raider that hunts stragglers, and has no stomach for a fair fight.',
    },
  })
  bench.run(saveShipTemplate, { shipId: raider, name: 'Drift corsair' })
}

export function addTug(bench: Workbench, { crews, people }: Cast): void {
  const shipId = bench.run(createShip, { name: 'Tin Promise', maxHull: 40, crewId: crews.magpies })
  const description = 'A salvage tug with more winch than cabin, and a mortgage on both.'
  bench.run(editShip, { shipId, fields: { description } })
  const posts = {
    [GUNNERY]: people.bram,
    helm: people.suyin,
    engineering: people.tamsin,
    sensors: people.wick,
  }
  for (const [stationId, personId] of Object.entries(posts))
    bench.run(postToStation, { shipId, stationId, personIds: [personId] })
  bench.run(changeHull, { shipId, kind: 'damage', points: 6, auto: false })
}
