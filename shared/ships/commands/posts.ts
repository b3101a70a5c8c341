import type { Command } from '../../core/command'
import type { Id } from '../../core/fields'
import { refuse } from '../../core/refusal'
import type { Transaction } from '../../core/transaction'
import type { Selection } from '../../crews/commands/members'
import { pickHeads } from '../../crews/commands/rows'
import { type Aura, GUNNERY } from '../kinds'
import { aboard, commandOrder } from '../morale/aboard'
import type { Station } from '../schema'

/** Singles out people aboard. A quick ship's people have no rows to split, and go as they are. */
function pickAboard(tx: Transaction, shipId: Id, { personIds, heads }: Selection): Id[] {
  const ship = tx.get('ships', shipId)
  const present = new Set(aboard(tx.state, ship).map((person) => person.id))
  if (personIds.length === 0 || !personIds.every((id) => present.has(id)))
    refuse(`Pick someone who is aboard ${ship.name}.`)
  return ship.crewId === null ? [...personIds] : pickHeads(tx, personIds, heads)
}

const pickOne = (tx: Transaction, shipId: Id, personId: Id): Id =>
  pickAboard(tx, shipId, { personIds: [personId], heads: 1 })[0] ?? personId

const without = (ids: readonly Id[], gone: readonly Id[]): Id[] => {
  const leaving = new Set(gone)
  return ids.filter((id) => !leaving.has(id))
}

export const setCaptain: Command<{ shipId: Id; personId: Id }> = {
  run(tx, { shipId, personId }) {
    const captainId = pickOne(tx, shipId, personId)
    tx.patch('ships', shipId, { captainId, chain: without(tx.get('ships', shipId).chain, [captainId]) })
    tx.log({ kind: 'shipCaptainNamed', shipId, personId: captainId })
  },
}

export const addToChain: Command<{ shipId: Id; personId: Id }> = {
  run(tx, { shipId, personId }) {
    if (commandOrder(tx.get('ships', shipId)).includes(personId))
      refuse('They are already in the chain of command.')
    const id = pickOne(tx, shipId, personId)
    tx.update('ships', shipId, (ship) => ship.chain.push(id))
    tx.log({ kind: 'shipChanged', shipId, field: 'chain' })
  },
}

/** Moves someone to another place after the captain, from 0; or, with null, out of the chain. */
export const moveInChain: Command<{ shipId: Id; personId: Id; place: number | null }> = {
  run(tx, { shipId, personId, place }) {
    const { chain } = tx.get('ships', shipId)
    if (!chain.includes(personId)) refuse('They are not in the chain of command.')
    const others = without(chain, [personId])
    tx.patch('ships', shipId, {
      chain: place === null ? others : others.toSpliced(Math.max(0, place), 0, personId),
    })
    tx.log({ kind: 'shipChanged', shipId, field: 'chain' })
  },
}

export const setAura: Command<{ shipId: Id; aura: Aura; personId: Id; bears: boolean }> = {
  run(tx, { shipId, aura, personId, bears }) {
    const id = bears ? pickOne(tx, shipId, personId) : personId
    const { auras } = tx.get('ships', shipId)
    tx.patch('ships', shipId, {
      auras: { ...auras, [aura]: [...without(auras[aura], [id]), ...(bears ? [id] : [])] },
    })
    tx.log({ kind: 'shipAuraChanged', shipId, personId: id, aura, bears })
  },
}

interface AtStation {
  shipId: Id
  stationId: Id
}

function changeStation(
  tx: Transaction,
  { shipId, stationId }: AtStation,
  change: (station: Station) => Station[],
): void {
  const { stations } = tx.get('ships', shipId)
  if (!stations.some((each) => each.id === stationId)) refuse('That station is no longer on the ship.')
  tx.patch('ships', shipId, {
    stations: stations.flatMap((each) => (each.id === stationId ? change(each) : each)),
  })
  tx.log({ kind: 'shipChanged', shipId, field: 'stations' })
}

export const addStation: Command<{ shipId: Id; name: string }, Id> = {
  run(tx, { shipId, name }) {
    const id = tx.newId()
    tx.update('ships', shipId, (ship) => ship.stations.push({ id, name, personIds: [] }))
    tx.log({ kind: 'shipChanged', shipId, field: 'stations' })
    return id
  },
}

export const renameStation: Command<AtStation & { name: string }> = {
  run: (tx, { name, ...at }) => changeStation(tx, at, (station) => [{ ...station, name }]),
}

export const removeStation: Command<AtStation> = {
  run(tx, at) {
    if (at.stationId === GUNNERY) refuse('Every ship has a Gunnery station.')
    changeStation(tx, at, () => [])
  },
}

export const postToStation: Command<AtStation & Selection> = {
  run(tx, { shipId, stationId, ...selection }) {
    const ids = pickAboard(tx, shipId, selection)
    changeStation(tx, { shipId, stationId }, (station) => [
      { ...station, personIds: [...without(station.personIds, ids), ...ids] },
    ])
  },
}

export const relieveFromStation: Command<AtStation & { personIds: readonly Id[] }> = {
  run: (tx, { personIds, ...at }) =>
    changeStation(tx, at, (station) => [{ ...station, personIds: without(station.personIds, personIds) }]),
}
