import { SCORE_LABELS } from '../../crews/text/labels'
import { SCORE_KEYS, type ScoreKey, STORED_SCORES } from '../drafts'

export type SheetKind = 'roster' | 'ledger'

/** The numbers that stand between the name and the lists. */
export const LEADING_SCORES = SCORE_KEYS.filter((key) => key !== 'dr')

/** In the order of an export, and of pasted cells that have no titles. */
export const ROSTER_FIELDS = {
  name: 'Name',
  ...(Object.fromEntries(LEADING_SCORES.map((key) => [key, SCORE_LABELS[key]])) as Record<
    Exclude<ScoreKey, 'dr'>,
    string
  >),
  languages: 'Languages',
  cultures: 'Cultures',
  dr: SCORE_LABELS.dr,
  skills: 'Skills',
} as const
export const LEDGER_FIELDS = {
  month: 'Month',
  year: 'Year',
  amount: 'Amount',
  income: 'Income',
  expense: 'Expense',
  direction: 'Income or expense',
  currency: 'Currency',
  category: 'Category',
  note: 'Note',
} as const

export type Field = keyof typeof ROSTER_FIELDS | keyof typeof LEDGER_FIELDS
export const FIELDS: Record<SheetKind, Partial<Record<Field, string>>> = {
  roster: ROSTER_FIELDS,
  ledger: LEDGER_FIELDS,
}
/** These may take several columns, as in Language 1 and Language 2. */
export const LIST_FIELDS: Field[] = ['languages', 'cultures', 'skills']
export const MONEY_FIELDS: Field[] = ['amount', 'income', 'expense']

/** The titles that each column goes by, best first: with both HP and Max HP, the first is the current figure. */
const TITLES: Record<Field, string> = {
  name: 'name, character name, member name, full name, character, member, crew member, crew member name, crewman, name role, name group, person, npc name, npc, pc, who',
  count:
    'count, headcount, heads, quantity, qty, how many, number of people, number of members, number of heads, no of people, no of heads, group size, member count, # of members, # of people, ×',
  st: 'st, strength, str',
  dx: 'dx, dexterity, dex',
  iq: 'iq, intelligence, intelligence quotient, int',
  ht: 'ht, health, hlth',
  will: 'will, willpower, wil, wl',
  hp: 'max hp, hp max, maximum hp, max hit points, hp, hit points, hit pts, hits',
  speed: 'basic speed, speed, spd, basic spd, bs',
  move: 'basic move, move, movement, mv, mov, bm',
  lc: 'lc, license class, licence class, legality class, license, licence, legality',
  dr: 'dr, torso dr, damage resistance, armor dr, armour dr',
  skills: 'skills, key skills, main skills, skill list',
  languages: 'languages, languages spoken, spoken languages, known languages, languages known, lang',
  cultures:
    'cultures, cultural familiarities, cultural familiarity, cultures known, known cultures, familiarities, cf',
  month:
    'month, game month, campaign month, month number, month no, period, date, game date, transaction date, when, mo',
  year: 'year, game year, yr',
  amount: 'amount, amt, net amount, transaction amount, sum, value, net, change, money, $',
  income:
    'income, money in, in, inflow, credit, deposit, revenue, received, receipts, earnings, earned, gain, amount in, paid in, amount income, income amount, amount received, credit amount',
  expense:
    'expense, money out, out, outflow, debit, withdrawal, expenditure, spent, cost, spending, outgoings, payments, loss, amount out, paid out, amount expense, expense amount, amount spent, debit amount',
  direction: 'income or expense, income expense, in out, debit credit, credit debit, dr cr, direction',
  currency: 'currency, currency code, ccy',
  category: 'category, categories, category name, cat, type, kind, transaction type',
  note: 'note, description, memo, details, comment, remarks, desc, reason, item, entry, what, payee, text',
}

function simplified(title: string): string {
  return title
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}$×]/gu, '')
    .replace(/(?<=...)s$/, '')
}

interface Match {
  field: Field
  /** Lower is better. */
  rank: number
}

const KNOWN = new Map(
  Object.entries(TITLES).flatMap(([field, titles]) =>
    titles.split(', ').map((title, rank) => [simplified(title), { field: field as Field, rank }] as const),
  ),
)

const lookUp = (title: string): Match | undefined => KNOWN.get(simplified(title))

/** A known title with something after it: "Amount ($)", "Amount EUR", "ST score", "ST/Strength", "Language 2". */
function matchLoosely(title: string): Match | undefined {
  if (/[([](cur|now|remaining|left|enc|bonus|mod|cost|points|pts)/i.test(title)) return undefined
  const only = (fields: Field[], ending: RegExp): Match | undefined => {
    const match = lookUp(title.replace(ending, ''))
    return match && fields.includes(match.field) ? match : undefined
  }
  const [first, second] = title.split(/[/:–-]/).map(lookUp)
  return (
    lookUp(title.replace(/[([][^)\]]*/g, '')) ??
    only(MONEY_FIELDS, /[\s_]+(in )?(\p{Sc}|[A-Z]{3}|usd|eur|gbp|cr|credits)$/u) ??
    only([...STORED_SCORES], /[\s_](score|stat)$/i) ??
    only(LIST_FIELDS, /^(native|other|first|second|third|\d\w\w) |[\s_#]*\d$/i) ??
    (first?.field === second?.field ? first : undefined)
  )
}

/** The field that a column's title names. */
export function matchTitle(title: string): Match | undefined {
  if (title.length > 60) return undefined
  const loose = lookUp(title) ? undefined : matchLoosely(title.normalize('NFKC').replace(/[\s:*]+$/, ''))
  return loose ? { ...loose, rank: loose.rank + 0.5 } : lookUp(title)
}

export function hasRequired(kind: SheetKind, fields: (Field | null)[]): boolean {
  return kind === 'roster' ? fields.includes('name') : MONEY_FIELDS.some((field) => fields.includes(field))
}

/** The field for each column. Equally good rivals both get it, and reading then reports the clash. */
export function mapTitles(kind: SheetKind, titles: string[]): (Field | null)[] {
  const matches = titles
    .map(matchTitle)
    .map((match) => (match && match.field in FIELDS[kind] ? match : undefined))
  const best = new Map<Field, number>()
  for (const match of matches)
    if (match) best.set(match.field, Math.min(match.rank, best.get(match.field) ?? Infinity))
  return matches.map((match) =>
    match && (LIST_FIELDS.includes(match.field) || best.get(match.field) === match.rank) ? match.field : null,
  )
}
