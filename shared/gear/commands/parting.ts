import type { Command } from '../../core/command'
import type { Id } from '../../core/fields'
import { refuse } from '../../core/refusal'
import { numberText } from '../../core/text/format'
import type { Transaction } from '../../core/transaction'
import { post } from '../../money/commands/post'
import { gearOf } from '../licenses'
import { offerFor } from '../resale'
import type { Gear } from '../schema'
import { mustBeListPrice, warnIfIllegal } from './gear'

interface Lot {
  gearId: Id
  quantity: number
}

function stockOf(tx: Transaction, { gearId, quantity }: Lot): Gear {
  const gear = tx.get('gear', gearId)
  if (!Number.isInteger(quantity) || quantity < 1 || quantity > gear.quantity)
    refuse(`Type a quantity from 1 to ${numberText(gear.quantity)}.`)
  return gear
}

function takeFrom(tx: Transaction, gear: Gear, quantity: number): void {
  if (quantity === gear.quantity) tx.softDelete('gear', gear.id)
  else tx.patch('gear', gear.id, { quantity: gear.quantity - quantity })
}

/** `eachCents` is the list price of one. A null faction is the open market. */
export const sellGear: Command<Lot & { factionId: Id | null; eachCents: number }> = {
  run(tx, { factionId, eachCents, ...lot }) {
    const gear = stockOf(tx, lot)
    const { crewId } = gear
    mustBeListPrice(eachCents, lot.quantity)
    if (eachCents === 0) refuse('Type the list price of one.')
    const buyer = factionId && tx.get('factions', factionId).name
    const { cents } =
      offerFor(tx.state, crewId, factionId, eachCents * lot.quantity) ??
      refuse(`${buyer} will not buy from ${tx.get('crews', crewId).name}.`)
    tx.log({ kind: 'gearSold', crewId, ...lot, factionId, cents })
    const origin = { kind: 'sale', subjectId: gear.id, ...(factionId && { partyId: factionId }) } as const
    if (cents > 0) post(tx, crewId, [{ cents, category: 'Gear', origin }])
    tx.patch('gear', gear.id, { listCents: eachCents })
    takeFrom(tx, gear, lot.quantity)
  },
}

const kindOf = ({ name, lc, attacks, notes }: Gear): string => JSON.stringify([name, lc, attacks, notes])

/** What is moved joins the other crew's stock of the same thing, if it has any. */
export const moveGear: Command<Lot & { toId: Id }> = {
  run(tx, { toId, ...lot }) {
    const gear = stockOf(tx, lot)
    const { quantity } = lot
    if (tx.get('crews', toId).id === gear.crewId) refuse('Pick another crew.')
    tx.log({ kind: 'gearMoved', crewId: gear.crewId, ...lot, toId })
    const same = gearOf(tx.state, toId).find((each) => kindOf(each) === kindOf(gear))
    const arrived = same
      ? tx.patch('gear', same.id, { quantity: same.quantity + quantity })
      : tx.put('gear', { ...gear, id: tx.newId(), crewId: toId, quantity, ownerId: null })
    takeFrom(tx, gear, quantity)
    warnIfIllegal(tx, arrived)
  },
}
