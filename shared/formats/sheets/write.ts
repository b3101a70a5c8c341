import Papa from 'papaparse'
import type { State } from '../../campaign/state'
import type { Person } from '../../crews/personSchema'
import type { Crew } from '../../crews/schema'
import type { Faction } from '../../standing/schema'
import { dateOf } from '../../time/calendar'
import type { Calendar } from '../../time/schema'
import type { EntryDraft } from '../drafts'
import { guarded } from './cells'
import { LEADING_SCORES, LEDGER_FIELDS, ROSTER_FIELDS } from './columns'
import { directionOf } from './direction'
import { RunningSums } from './ledgerDoubts'
import { writeNameList } from './nameList'
import { writeSkills } from './skillList'

/** Text is guarded against being run as a formula. A figure is written as it is, minus sign and all. */
type Cell = string | { figure: string | number } | null

export const figure = (value: number | null | undefined): Cell =>
  value === null || value === undefined ? null : { figure: value }

/** The byte order mark is what makes Excel read UTF-8. */
export function csv(rows: Cell[][]): string {
  const cells = rows.map((row) =>
    row.map((cell) => (typeof cell === 'string' ? guarded(cell) : (cell?.figure ?? ''))),
  )
  // Where Excel splits on semicolons, an unquoted one would start a new cell, which could be a formula.
  const quotes = (cell: unknown): boolean => /[;\t]/.test(String(cell))
  return `\ufeff${Papa.unparse(cells, { quotes })}\r\n`
}

function decimalAmount(cents: number): string {
  return (cents < 0 ? '-' : '') + String(Math.abs(cents)).padStart(3, '0').replace(/\d\d$/, '.$&')
}

/** Will, HP, Speed and Move stay blank where they follow from the attributes, so that they still do on import. */
export function rosterCsv(people: readonly Person[]): string {
  return csv([
    Object.values(ROSTER_FIELDS),
    ...people.map((person) => [
      person.name,
      ...LEADING_SCORES.map((key) => figure(person[key])),
      writeNameList(person.languages),
      writeNameList(person.cultures),
      figure(person.dr),
      writeSkills(person.skills),
    ]),
  ])
}

/** Month and year stand apart, since a spreadsheet would turn "March 3025" into a date and drop the century. */
export function ledgerCsv(calendar: Calendar, entries: readonly (EntryDraft & { month: number })[]): string {
  const { month, year, amount, category, note } = LEDGER_FIELDS
  const sums = new RunningSums()
  return csv([
    [month, year, amount, category, note],
    ...entries.map((entry) => {
      const date = dateOf(calendar, entry.month)
      const name = calendar.monthNames[date.monthOfYear] ?? ''
      // Without a sign, a refund in the category "Expense" would read back as money out.
      const plus = entry.cents >= 0 && directionOf(entry.category) === -1 ? '+' : ''
      // An apostrophe before the month says that this is an entry, though it happens to equal a sum.
      const isBare = !entry.category && !entry.note
      const summed = Math.max(sums.entriesIn(entry.cents), isBare ? sums.entriesIn(-entry.cents) : 0)
      sums.add(entry)
      return [
        summed > (isBare ? 0 : 1) ? `'${name}` : name,
        figure(date.year),
        { figure: plus + decimalAmount(entry.cents) },
        entry.category,
        entry.note,
      ]
    }),
  ])
}

/** A blank cell is a faction that the crew has not met, which is not 0. */
export function reputationCsv(state: State, crews: readonly Crew[], factions: readonly Faction[]): string {
  return csv([
    ['Faction', ...crews.map((crew) => crew.name)],
    ...factions.map(({ id, name }) => [
      name,
      ...crews.map((crew) => figure(state.standings.get(crew.id)?.values[id])),
    ]),
  ])
}

export const ROSTER_TEMPLATE: string = rosterCsv([])
export const LEDGER_TEMPLATE: string = csv([['Month', 'Amount', 'Category', 'Note']])
