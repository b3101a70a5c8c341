import type { Id } from '../../core/fields'
import { clamp, sum } from '../../core/lists'
import type { Renewal } from './books'

/** In the order that upkeep takes them. */
export type LineKind =
  'income' | 'dividend' | 'interest' | 'payment' | 'arrears' | 'expense' | 'license' | 'style'

/** The GM's say over one line. A skipped line costs nothing and has no consequence; a forced one may overdraw. */
export interface Adjustment {
  cents?: number
  mode?: 'skip' | 'force'
}
/** By the line's key. */
export type Adjustments = Readonly<Record<string, Adjustment>>

/** What a line's amount was worked out from. */
export interface Basis {
  /** An amount a head, a style's base cost, a principal, or what is owed. */
  cents?: number
  heads?: number
  ratePpm?: number
  /** The month that arrears date from. */
  month?: number
  settled?: number
  bar?: Renewal['bar']
  servantsMissing?: number
}

export interface Charge {
  kind: LineKind
  crewId: Id
  /** The bill, investment, debt, license or style. Arrears name their bill. */
  subjectId: Id
  /** By the rules, before any adjustment. */
  standard: number
  basis: Basis
  /** The most that the GM can raise it to. */
  most?: number
}

export interface UpkeepLine extends Charge {
  key: string
  most: number
  due: number
  paid: number
  outcome: 'paid' | 'skipped' | 'forced' | 'short' | 'lapsed'
  /** What it did to the fund, and the fund after it. */
  change: number
  balance: number
}

/** Interest goes on the debt, and never touches the fund. */
export const directionOf = (kind: LineKind): number =>
  kind === 'income' || kind === 'dividend' ? 1 : kind === 'interest' ? 0 : -1

/** The fund could not meet it. */
export const isShortfall = ({ outcome, basis }: UpkeepLine): boolean =>
  outcome === 'short' || (outcome === 'lapsed' && !basis.bar)

function settle(
  { kind, basis }: Charge,
  due: number,
  cash: number,
  mode: Adjustment['mode'],
): UpkeepLine['outcome'] {
  if (mode === 'skip') return 'skipped'
  if (directionOf(kind) >= 0 || (due <= cash && !basis.bar)) return 'paid'
  if (mode === 'force') return 'forced'
  return kind === 'license' || kind === 'style' ? 'lapsed' : 'short'
}

/** Meets one charge from a fund that holds `balance`. */
export function lineFor(charge: Charge, balance: number, adjustments: Adjustments): UpkeepLine {
  const { kind, crewId, subjectId, standard, basis, most = Infinity } = charge
  const key = `${kind}/${crewId}/${subjectId}/${basis.month ?? ''}`
  const adjustment = adjustments[key]
  const due = clamp(adjustment?.cents ?? standard, 0, most)
  const cash = Math.max(0, balance)
  const outcome = settle(charge, due, cash, adjustment?.mode)
  const paid = outcome === 'short' ? cash : outcome === 'skipped' || outcome === 'lapsed' ? 0 : due
  const change = directionOf(kind) * paid || 0
  return {
    kind,
    crewId,
    subjectId,
    standard,
    basis,
    most,
    key,
    due,
    paid,
    outcome,
    change,
    balance: balance + change,
  }
}

/** What some lines bring into their funds, or take out of them. */
export const flowOf = (lines: readonly UpkeepLine[], direction: 1 | -1): number =>
  sum(lines, (line) => Math.max(0, line.change * direction))
