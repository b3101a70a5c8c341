import { refuse } from '../../core/refusal'
import { quote } from '../quote'
import { mentionsTotal } from './totalLabels'

const SPREADSHEET_ERROR = /^(#(N\/A|[A-Z/0_]+[!?]|#+)|Err:\d+)$/

/** Empty, or a dash that stands for empty, as in the accounting format's "$ -". */
export function isBlank(cell: string): boolean {
  return !cell || /^(\p{Sc}? *[-–—]+( *\p{Sc})?)?$/u.test(cell.trim())
}

function needsGuard(text: string): boolean {
  const bare = text.replace(/^'+/, '')
  return /^\s*[=+\-–—@#＝＋－＠]|^[\t\r]/.test(bare) || mentionsTotal(bare) || (bare !== '' && isBlank(bare))
}

function isGuarded(cell: string): boolean {
  return cell.startsWith("'") && needsGuard(cell)
}

/** An apostrophe keeps a spreadsheet from running text as a formula, and our reader from taking it for a total. */
export function guarded(text: string): string {
  return needsGuard(text) ? `'${text}` : text
}

export function textOf(cell: string): string {
  if (SPREADSHEET_ERROR.test(cell))
    refuse(
      `${quote(cell)} is a spreadsheet error, not a value. Fix or recalculate the formula, and save again.`,
    )
  return (isGuarded(cell) ? cell.slice(1) : cell).normalize('NFC')
}
