import { LIMITS } from '../limits'
import { refuse } from '../refusal'
import { quote } from './quote'

export type DecimalMark = '.' | ','

/** What the rest of a file, or the campaign, says about how its numbers are written. */
export interface NumberHint {
  decimalMark?: DecimalMark | undefined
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
  /** The marks that "1,800" and "1.800" are trusted to have when nothing else settles it. */
  usualMark: Partial<Record<DecimalMark, DecimalMark>>
  isUnit: (word: string) => boolean
}

const LONGEST = 64
const CURRENCY_CODES = new Set(Intl.supportedValuesOf('currency'))
const CURRENCY =
  /^(\p{L}{0,3}\p{Sc}\p{L}{0,2}|kr|zł|kč|ft|fr|rs|lei|руб|р|円|元|cr|credits?|gp|dollars?|euros?)$/iu
const PARTS = /^([^\d]*?)([.,]?\d(?:[\d.,' ]*\d)?[.,]?)([^\d]*)$/
const GROUPED = /^(\d+|[1-9]\d{0,2}([.,' ])\d{3}(\2\d{3})*|[1-9]\d?(,\d\d)+,\d{3}|)$/
const EITHER_WAY = /^[1-9]\d{0,2}[.,]\d{3}$/

function tidy(text: string): string {
  return text
    .replace(/\p{Cf}/gu, '')
    .replace(/[\uff01-\uff5e]/g, (wide) => wide.normalize('NFKC'))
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
  const body = text.length > LONGEST ? undefined : PARTS.exec(tidy(text))?.[2]
  return body === undefined ? undefined : markOf(body)
}

function readDigits(text: string, kind: Kind, hint: NumberHint): Digits {
  const unreadable = (): never => refuse(`${quote(text)} is not a number. Write it like ${kind.example}.`)
  if (!text.trim()) refuse(`Enter a number, like ${kind.example}.`)
  if (text.length > LONGEST) unreadable()
  const [, before = '', body = '', after = ''] = PARTS.exec(tidy(text)) ?? unreadable()

  const signs = (before + after).replace(/[^-+()]/g, '')
  const bracketed = signs === '()' && before.includes('(') && after.includes(')')
  const units = `${before} ${after}`.split(/[-+() ]+/).filter(Boolean)
  if (!(bracketed || /^[-+]?$/.test(signs)) || !units.every(kind.isUnit)) unreadable()
  // In "Rs.50" the point ends the sign or starts the cents.
  if (/\p{L}$/u.test(before) && /^[.,]/.test(body)) unreadable()

  let mark = markOf(body)
  if (EITHER_WAY.test(body)) {
    mark = hint.decimalMark ?? kind.usualMark[body.includes('.') ? '.' : ',']
    const [asWhole, asFraction] = [body.replace(/[.,]/, ''), body.replace(',', '.').replace(/\.?0+$/, '')]
    if (!mark)
      refuse(
        `${quote(text)} could mean ${asWhole} or ${asFraction}. Write it without a thousands mark or padding.`,
      )
  }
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
  const isUnit = (word: string): boolean =>
    CURRENCY.test(word.replace(/\.$/, '')) ||
    CURRENCY_CODES.has(word.toUpperCase()) ||
    (hint.currency ?? '').split(' ').includes(word)
  const digits = readDigits(text, { example: '1800, 1,800.50 or -40', usualMark: { ',': '.' }, isUnit }, hint)
  const cents = scaled(text, digits, 2, 'has more than two decimals. Round it to whole cents')
  if (Math.abs(cents) > LIMITS.cents)
    refuse(
      `${quote(text)} is too large. An amount can be up to ${(LIMITS.cents / 100).toLocaleString('en-US')}.`,
    )
  return cents
}

export function parseInteger(text: string, hint: NumberHint = {}): number {
  const digits = readDigits(text, { example: '12 or -3', usualMark: { ',': '.' }, isUnit: () => false }, hint)
  return scaled(text, digits, 0, 'is not a whole number. Write it like 12 or -3')
}

export function parseDecimal(text: string, hint: NumberHint = {}): number {
  const digits = readDigits(
    text,
    { example: '5 or 5.25', usualMark: { '.': '.' }, isUnit: () => false },
    hint,
  )
  const size = Number(`0${digits.whole}.${digits.fraction}0`)
  if (size > Number.MAX_SAFE_INTEGER) refuse(`${quote(text)} is too large.`)
  return digits.negative && size > 0 ? -size : size
}

/** A percentage in parts per million: "1.5" and "1,5%" are both 15000. */
export function parsePercentPpm(text: string, hint: NumberHint = {}): number {
  const kind: Kind = { example: '2 or 1.5%', usualMark: { '.': '.' }, isUnit: (word) => word === '%' }
  return scaled(text, readDigits(text, kind, hint), 4, 'has more than four decimals. Round it')
}
