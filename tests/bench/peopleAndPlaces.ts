import type { Transaction } from '@shared/core/transaction'
import { blankNpc } from '@shared/people/blank'
import { RELATIONS } from '@shared/people/kinds'
import { blankPlace } from '@shared/places/blank'
import type { Picker } from '../support/moves/define'

const SYLLABLES = 'al bre cor dun eth fen gal hol ith jor kel lum mar nev os pra quo ryn sil tor'.split(' ')

/** A different word for each number. */
function word(index: number) {
  const text = [...(index + 400).toString(20)].map((digit) => SYLLABLES[parseInt(digit, 20)]).join('')
  return text[0]!.toUpperCase() + text.slice(1)
}

const visibility = (index: number) => (index % 3 === 2 ? 'secret' : 'open')

export function addPeopleAndPlaces(tx: Transaction, pick: Picker, { npcs = 20, places = 10 }) {
  const [factionIds, crewIds] = [[...tx.state.factions.keys()], [...tx.state.crews.keys()]]
  const placeIds: string[] = []
  const portIds: string[] = []
  for (let index = 0; index < places; index++) {
    // Each port holds four places, and has routes to two earlier ports.
    const isPort = index % 5 === 0
    const { id } = tx.put('places', {
      ...blankPlace(tx.newId(), `${word(index)} ${isPort ? 'Station' : 'Quarter'}`),
      kind: isPort ? 'Station' : 'District',
      parentId: isPort ? null : portIds.at(-1)!,
      holderId: pick.oneOf(factionIds),
      visibility: visibility(index),
    })
    placeIds.push(id)
    if (!isPort) continue
    for (const toId of portIds.length > 0 ? new Set([portIds.at(-1)!, pick.oneOf(portIds)]) : [])
      tx.put('routes', {
        id: tx.newId(),
        fromId: id,
        toId,
        days: pick.int(1, 12),
        fareCents: 5000,
        hidden: false,
      })
    portIds.push(id)
  }
  for (const id of crewIds) tx.put('whereabouts', { id, placeId: pick.oneOf(placeIds), stops: [] })

  for (let index = 0; index < npcs; index++) {
    const { id: npcId } = tx.put('npcs', {
      ...blankNpc(tx.newId(), `${word(index % 97)} ${word(index + 1000)}`),
      occupation: pick.oneOf(['Fixer', 'Broker', 'Envoy', 'Smuggler', 'Clerk']),
      factionId: pick.oneOf(factionIds),
      placeId: pick.oneOf(placeIds),
      visibility: visibility(index),
      notes: index % 2 ? 'Owes a favor, and would rather not be reminded.' : '',
    })
    if (index % 5 > 0) continue
    const bond = { relation: pick.oneOf(RELATIONS), points: 5, bought: false, enmity: null, hidden: false }
    tx.put('contacts', { id: tx.newId(), crewId: pick.oneOf(crewIds), who: { npcId }, ...bond })
  }
}
