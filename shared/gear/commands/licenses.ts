import type { Command } from '../../core/command'
import type { Id } from '../../core/fields'
import { refuse } from '../../core/refusal'
import type { Transaction } from '../../core/transaction'
import { splitRow } from '../../crews/commands/rows'
import { pay } from '../../money/commands/pay'
import { dueAfter } from '../licenses'
import type { License } from '../schema'

export type LicenseEdit = Partial<Omit<License, 'id' | 'lapsed'>>

interface FeePayment {
  /** Pays the fee at once, as well as whenever it falls due. */
  payNow?: boolean
  overdraw?: boolean
}

function store(tx: Transaction, license: License): License {
  if (license.issuerId !== null) tx.get('factions', license.issuerId)
  if (license.payerId !== null) tx.get('crews', license.payerId)
  else if (license.feeCents > 0 && license.termMonths !== null && license.renews)
    refuse('Pick the crew that pays the fee.')
  const dueMonth =
    license.termMonths === null ? null : (license.dueMonth ?? dueAfter(tx.month, license.termMonths))
  // A license has one holder, so it singles one head out of a row.
  return tx.put('licenses', { ...license, dueMonth, holderId: splitRow(tx, license.holderId, 1) })
}

function payFee(tx: Transaction, license: License, { payNow, overdraw }: FeePayment): void {
  if (!payNow || license.feeCents === 0) return
  pay(tx, license.payerId ?? refuse('Pick the crew that pays the fee.'), {
    cents: license.feeCents,
    category: 'Licenses',
    origin: { kind: 'licenseFee', subjectId: license.id, partyId: license.holderId },
    overdraw,
  })
}

/** Unless told otherwise, it first falls due one whole term from now, and renews only if it has a fee. */
export const grantLicense: Command<LicenseEdit & FeePayment & Pick<License, 'name' | 'holderId' | 'lc'>, Id> =
  {
    run(tx, { payNow, overdraw, ...fields }) {
      const blank = { issuerId: null, feeCents: 0, termMonths: null, dueMonth: null, payerId: null }
      const renews = (fields.feeCents ?? 0) > 0
      const license = store(tx, { id: tx.newId(), ...blank, renews, ...fields, lapsed: false })
      tx.log({ kind: 'licenseGranted', licenseId: license.id, holderId: license.holderId, lc: license.lc })
      payFee(tx, license, { payNow, overdraw })
      return license.id
    },
  }

export const editLicense: Command<{ licenseId: Id; fields: LicenseEdit }> = {
  run(tx, { licenseId, fields }) {
    const { holderId } = store(tx, { ...tx.get('licenses', licenseId), ...fields })
    tx.log({ kind: 'licenseChanged', licenseId, holderId })
  },
}

/** Starts a new term for a lapsed license. A valid one is renewed by upkeep, so it is never billed twice. */
export const renewLicense: Command<FeePayment & { licenseId: Id; payerId?: Id }> = {
  run(tx, { licenseId, payerId, payNow = true, overdraw }) {
    if (payerId) tx.patch('licenses', licenseId, { payerId: tx.get('crews', payerId).id })
    const license = tx.get('licenses', licenseId)
    if (!license.lapsed) refuse(`${license.name} is still valid.`)
    const dueMonth = dueAfter(tx.month, license.termMonths)
    tx.log({ kind: 'licenseRenewedByHand', licenseId, holderId: license.holderId, dueMonth })
    payFee(tx, license, { payNow, overdraw })
    tx.patch('licenses', licenseId, { lapsed: false, dueMonth })
  },
}

export const revokeLicense: Command<{ licenseId: Id }> = {
  run(tx, { licenseId }) {
    const { name, holderId, lapsed } = tx.get('licenses', licenseId)
    if (lapsed) refuse(`${name} has lapsed already.`)
    tx.patch('licenses', licenseId, { lapsed: true })
    tx.log({ kind: 'licenseRevoked', licenseId, holderId })
  },
}

export const deleteLicense: Command<{ licenseId: Id }> = {
  run(tx, { licenseId }) {
    tx.log({ kind: 'licenseDeleted', licenseId, holderId: tx.get('licenses', licenseId).holderId })
    tx.softDelete('licenses', licenseId)
  },
}
