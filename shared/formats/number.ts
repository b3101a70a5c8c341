import { LIMITS } from '../core/limits'
import { refuse } from '../core/refusal'
import { numberText } from '../core/text/format'
import { quote } from './quote'

export type DecimalMark = '.' | ','

/** What the rest of a file, or the campaign, says about how its numbers are written. */
export interface NumberHint {
  decimalMark?: DecimalMark | undefined
  /** Whether "1,800" may be 1.8 even in an amount. */
  doubtsCommas?: boolean
  /** The campaign's own currency sign, which may be any word. */
  currency?: string | undefined
}

interface Digits {
  negative: boolean
  whole: string
  fraction: string
}

interface Kind {
  example: string
  /** Whether three decimals are plausible, as in a rate. In an amount, "1,800" is never 1.80. */
  isFine: boolean
  isUnit: (word: string) => boolean
  isMinus?: (word: string) => boolean
}

const LONGEST = 64
export const CURRENCY_CODES: ReadonlySet<string> = new Set(Intl.supportedValuesOf('currency'))
const CURRENCY =
  /^(\p{L}{0,3}\p{Sc}\p{L}{0,2}|kr|zł|kč|ft|fr|rs|lei|руб|р|円|元|cr|credits?|gp|dollars?|euros?)$/iu
/** A bank statement's mark for money out. */
const DEBIT = /^dr\.?$/i
const PARTS = /^([^\d]*?)([.,]?\d(?:[\d.,' ]*\d)?[.,]?)([^\d]*)$/
const GROUPED = /^(\d+|[1-9]\d{0,2}([.,' ])\d{3}(\2\d{3})*|[1-9]\d?(,\d\d)+,\d{3}|)$/
const EXPONENT = /^([-+]?\d)(?:[.,](\d+))?e\+?(\d\d?)$/i
const QUARTERS: Record<string, string> = {
  '¼': '.25',
  '½': '.5',
  '¾': '.75',
  '1/4': '.25',
  '1/2': '.5',
  '3/4': '.75',
}
const EITHER_WAY = /^[1-9]\d{0,2}[.,]\d{3}$/

function tidy(text: string): string {
  return text
    .replace(/\p{Cf}/gu, '')
    .replace(/[\uff01-\uff5e]/g, (wide) => wide.normalize('NFKC'))
    .replace(
      /(?<=^ *\d+)(?: ?([¼½¾])| ([13]\/4|1\/2))$/,
      (_, sign?: string, typed?: string) => QUARTERS[sign ?? typed ?? ''] ?? '',
    )
    .replace(/[−‐‑‒–—]/g, '-')
    .replace(/[’‘ʼ]/g, "'")
    .replace(/\s+/g, ' ')
    .replace(/^ ?'/, '')
    .replace(/(\d[.,])-(?= ?$)/, (_, digits: string) => `${digits}00`)
    .trim()
}

/** The decimal mark that these digits prove, if they prove one. */
function markOf(body: string): DecimalMark | undefined {
  const last = body.match(/[.,]/g)?.at(-1) as DecimalMark | undefined
  if (!last || EITHER_WAY.test(body)) return undefined
  if (body.indexOf(last) === body.lastIndexOf(last)) return last
  return last === '.' ? ',' : '.'
}

/** The decimal mark that a written number proves: "3,80" and "1.000.000" prove a comma, "1,800" nothing. */
export function decimalMarkOf(text: string): DecimalMark | undefined {
  const body = text.length > LONGEST || /^\d*$/.test(text) ? undefined : PARTS.exec(tidy(text))?.[2]
  return body === undefined ? undefined : markOf(body)
}

/** For "1,800" and "1.800". Without a hint the US reading holds, where it is plausible. */
function settleMark(text: string, body: string, kind: Kind, hint: NumberHint): DecimalMark {
  const mark = hint.decimalMark ?? '.'
  const isFraction = body.includes(mark)
  if (isFraction ? kind.isFine : hint.decimalMark || !(kind.isFine || hint.doubtsCommas)) return mark
  const [asWhole, asFraction] = [body.replace(/[.,]/, ''), Number(body.replace(',', '.'))]
  return refuse(`${quote(text)} could mean ${asWhole} or ${asFraction}. Write the one that you mean.`)
}

/** A spreadsheet's 1.8005E+03. With fewer digits than that, it has probably rounded the number. */
function readExponent(text: string, [, first = '', rest = '', power]: string[]): Digits {
  const places = Number(power)
  if (rest.length < places) refuse(`${quote(text)} may have lost digits. Write the number out in full.`)
  return {
    negative: first.startsWith('-'),
    whole: first.slice(-1) + rest.slice(0, places),
    fraction: rest.slice(places).replace(/0+$/, ''),
  }
}

function readDigits(text: string, kind: Kind, hint: NumberHint): Digits {
  // Most cells are this plain, and a large sheet has millions.
  if (/^\d{1,15}$/.test(text)) return { negative: false, whole: text, fraction: '' }
  const unreadable = (): never => refuse(`${quote(text)} is not a number. Write it like ${kind.example}.`)
  if (!text.trim()) refuse(`Enter a number, like ${kind.example}.`)
  if (text.length > LONGEST) unreadable()
  const exponent = EXPONENT.exec(tidy(text))
  if (exponent) return readExponent(text, exponent)
  const [, before = '', body = '', after = ''] = PARTS.exec(tidy(text)) ?? unreadable()

  const words = `${before} ${after}`.split(/[-+() ]+/).filter(Boolean)
  const units = words.filter((word) => !kind.isMinus?.(word))
  const signs = (before + after).replace(/[^-+()]/g, '') + '-'.repeat(words.length - units.length)
  const bracketed = signs === '()' && before.includes('(') && after.includes(')')
  if (!(bracketed || /^[-+]?$/.test(signs)) || !units.every(kind.isUnit)) unreadable()
  // In "Rs.50" the point ends the sign or starts the cents.
  if (/\p{L}$/u.test(before) && /^[.,]/.test(body)) unreadable()

  const mark = EITHER_WAY.test(body) ? settleMark(text, body, kind, hint) : markOf(body)
  const [whole = '', fraction = ''] = mark ? body.split(mark) : [body]
  if (!GROUPED.test(whole) || /\D/.test(fraction)) unreadable()
  return {
    negative: bracketed || signs === '-',
    whole: whole.replace(/\D/g, ''),
    fraction: fraction.replace(/0+$/, ''),
  }
}

/** Moves the decimal point by joining digits, so no float arithmetic can change the value. */
function scaled(
  text: string,
  { negative, whole, fraction }: Digits,
  places: number,
  tooFine: string,
): number {
  if (fraction.length > places) refuse(`${quote(text)} ${tooFine}.`)
  const size = Number(whole + fraction.padEnd(places, '0'))
  if (!Number.isSafeInteger(size)) refuse(`${quote(text)} is too large.`)
  return negative && size > 0 ? -size : size
}

export function parseCents(text: string, hint: NumberHint = {}): number {
  const own = (hint.currency ?? '').split(' ')
  const isUnit = (word: string): boolean =>
    CURRENCY.test(word.replace(/\.$/, '')) || CURRENCY_CODES.has(word.toUpperCase()) || own.includes(word)
  const isMinus = (word: string): boolean => DEBIT.test(word) && !own.includes(word)
  const digits = readDigits(text, { example: '1800, 1,800.50 or -40', isFine: false, isUnit, isMinus }, hint)
  const cents = scaled(text, digits, 2, 'has more than two decimals. Round it to whole cents')
  if (Math.abs(cents) > LIMITS.cents)
    refuse(`${quote(text)} is too large. An amount can be up to ${numberText(LIMITS.cents / 100)}.`)
  return cents
}

export function parseInteger(text: string, hint: NumberHint = {}): number {
  const digits = readDigits(text, { example: '12 or -3', isFine: false, isUnit: () => false }, hint)
  return scaled(text, digits, 0, 'is not a whole number. Write it like 12 or -3')
}

export function parseDecimal(text: string, hint: NumberHint = {}): number {
  const digits = readDigits(text, { example: '5 or 5.25', isFine: true, isUnit: () => false }, hint)
  const size = Number(`0${digits.whole}.${digits.fraction}0`)
  if (size > Number.MAX_SAFE_INTEGER) refuse(`${quote(text)} is too large.`)
  return digits.negative && size > 0 ? -size : size
}

/** A percentage in parts per million: "1.5" and "1,5%" are both 15000. */
export function parsePercentPpm(text: string, hint: NumberHint = {}): number {
  const kind: Kind = { example: '2 or 1.5%', isFine: true, isUnit: (word) => word === '%' }
  return scaled(text, readDigits(text, kind, hint), 4, 'has more than four decimals. Round it')
}
