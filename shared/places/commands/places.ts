import type { Command } from '../../core/command'
import type { Id } from '../../core/fields'
import { refuse } from '../../core/refusal'
import type { Transaction } from '../../core/transaction'
import { blankPlace } from '../blank'
import { placesAround } from '../nesting'
import type { Place } from '../schema'

export type PlaceEdit = Partial<Omit<Place, 'id' | 'pictureId' | 'formerNames'>>

function checkReferences(tx: Transaction, { parentId, holderId }: Place): void {
  if (parentId) tx.get('places', parentId)
  if (holderId) tx.get('factions', holderId)
}

export const createPlace: Command<PlaceEdit & { name: string }, Id> = {
  run(tx, fields) {
    const place = tx.put('places', { ...blankPlace(tx.newId(), fields.name), ...fields })
    checkReferences(tx, place)
    tx.log({ kind: 'placeCreated', placeId: place.id })
    return place.id
  },
}

export const editPlace: Command<{ placeId: Id; fields: PlaceEdit }> = {
  run(tx, { placeId, fields }) {
    const before = tx.get('places', placeId)
    if (placesAround(tx.state, fields.parentId ?? null).includes(before))
      refuse(`${before.name} cannot lie inside itself, or inside a place that it holds.`)
    const place = tx.patch('places', placeId, fields)
    checkReferences(tx, place)
    const { holderId } = place
    if (holderId === before.holderId) tx.log({ kind: 'placeChanged', placeId })
    else tx.log({ kind: 'placeChangedHands', placeId, holderId })
  },
}

export const deletePlace: Command<{ placeId: Id }> = {
  run(tx, { placeId }) {
    tx.log({ kind: 'placeDeleted', placeId: tx.get('places', placeId).id })
    tx.softDelete('places', placeId)
  },
}
