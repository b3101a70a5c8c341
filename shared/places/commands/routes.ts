import type { Command } from '../../core/command'
import type { Id } from '../../core/fields'
import { refuse } from '../../core/refusal'
import type { Route } from '../schema'

export type RouteEdit = Partial<Pick<Route, 'days' | 'fareCents' | 'hidden'>>

export const addRoute: Command<RouteEdit & Pick<Route, 'fromId' | 'toId' | 'days'>, Id> = {
  run(tx, fields) {
    const { fromId, toId, days } = fields
    if (tx.get('places', fromId) === tx.get('places', toId)) refuse('A route needs two different places.')
    tx.log({ kind: 'routeAdded', fromId, toId, days })
    return tx.put('routes', { id: tx.newId(), fareCents: 0, hidden: false, ...fields }).id
  },
}

/** A journey that has begun keeps its dates. */
export const editRoute: Command<{ routeId: Id; fields: RouteEdit }> = {
  run(tx, { routeId, fields }) {
    const { fromId, toId } = tx.patch('routes', routeId, fields)
    tx.log({ kind: 'routeChanged', fromId, toId })
  },
}

export const deleteRoute: Command<{ routeId: Id }> = {
  run(tx, { routeId }) {
    const { fromId, toId } = tx.get('routes', routeId)
    tx.log({ kind: 'routeDeleted', fromId, toId })
    tx.remove('routes', routeId)
  },
}
