import type { Command } from '../../core/command'
import { cents as centsSchema, type Id } from '../../core/fields'
import { refuse } from '../../core/refusal'
import type { Transaction } from '../../core/transaction'
import { pay } from '../../money/commands/pay'
import { priceRow, quote } from '../../standing/prices'
import { reputationOf } from '../../standing/reputation'
import { byRespectability, whoCanOwn } from '../licenses'
import type { Gear } from '../schema'

export type GearEdit = Partial<Pick<Gear, 'name' | 'lc' | 'quantity' | 'attacks' | 'notes'>>
export type NewGear = GearEdit & Pick<Gear, 'crewId' | 'name' | 'lc'>

const putGear = (tx: Transaction, fields: NewGear): Gear =>
  tx.put('gear', { id: tx.newId(), quantity: 1, attacks: [], ownerId: null, notes: '', ...fields })

const possibleOwners = (tx: Transaction, { crewId, lc }: Gear): Id[] =>
  whoCanOwn(byRespectability(tx.state, tx.get('crews', crewId)), lc).map(({ person }) => person.id)

export function warnIfIllegal(tx: Transaction, gear: Gear): void {
  if (possibleOwners(tx, gear).length === 0)
    tx.notify({ kind: 'gearPassed', crewId: gear.crewId, gearIds: [gear.id], fromId: null, toId: null })
}

export const addGear: Command<NewGear, Id> = {
  run(tx, fields) {
    const gear = putGear(tx, fields)
    tx.log({ kind: 'gearAdded', crewId: gear.crewId, gearId: gear.id, quantity: gear.quantity })
    warnIfIllegal(tx, gear)
    return gear.id
  },
}

export function mustBeListPrice(eachCents: number, quantity: number): void {
  const fault = centsSchema('The list price').safeParse(eachCents * quantity).error?.issues[0]
  if (fault) refuse(fault.message)
}

export interface Purchase extends NewGear {
  /** Null for the open market, at the list price. */
  factionId: Id | null
  /** The list price of one. */
  eachCents: number
  gift?: boolean
  overdraw?: boolean
}

/** Posts the price that the crew's reputation earns, and adds the gear. */
export const buyGear: Command<Purchase, Id> = {
  run(tx, { factionId, eachCents, gift = false, overdraw, ...fields }) {
    const gear = tx.patch('gear', putGear(tx, fields).id, { listCents: eachCents })
    const { id: gearId, crewId, quantity } = gear
    mustBeListPrice(eachCents, quantity)

    const buyer = tx.get('crews', crewId).name
    const seller = factionId === null ? 'The open market' : tx.get('factions', factionId).name
    const reputation = factionId === null ? null : reputationOf(tx.state, crewId, factionId)
    const row = priceRow(tx.state.campaign.rules, reputation)
    const price = quote(row, eachCents, quantity) ?? refuse(`${seller} will not sell to ${buyer}.`)
    if (gift && !row.gifts) refuse(`${seller} does not think well enough of ${buyer} to give gifts.`)

    const cents = gift ? 0 : price.cents
    const origin = { kind: 'purchase', subjectId: gearId, ...(factionId && { partyId: factionId }) } as const
    tx.log({ kind: 'gearBought', crewId, gearId, quantity, factionId, cents, gift })
    pay(tx, crewId, { cents, category: 'Gear', origin, overdraw })
    warnIfIllegal(tx, gear)
    return gearId
  },
}

export const editGear: Command<{ gearId: Id; fields: GearEdit }> = {
  run(tx, { gearId, fields }) {
    tx.log({ kind: 'gearChanged', crewId: tx.patch('gear', gearId, fields).crewId, gearId })
  },
}

/** Null leaves it to the most respectable member. */
export const pickOwner: Command<{ gearId: Id; ownerId: Id | null }> = {
  run(tx, { gearId, ownerId }) {
    const gear = tx.patch('gear', gearId, { ownerId })
    if (ownerId !== null && !possibleOwners(tx, gear).includes(ownerId))
      refuse(
        `${tx.get('people', ownerId).name} cannot own ${gear.name}: it takes a member of LC ${gear.lc} or lower.`,
      )
    tx.log({ kind: 'gearOwnerPicked', crewId: gear.crewId, gearId, ownerId })
  },
}

export const deleteGear: Command<{ gearId: Id }> = {
  run(tx, { gearId }) {
    tx.log({ kind: 'gearDeleted', crewId: tx.get('gear', gearId).crewId, gearId })
    tx.softDelete('gear', gearId)
  },
}
