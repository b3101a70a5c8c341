import { attackDamageText } from '@shared/arms/text'
import type { EntryDraft, MemberDraft } from '@shared/formats/drafts'
import { readImportFile } from '@shared/formats/importFile'
import type { Grid } from '@shared/formats/sheets/grid'
import { tableSheets } from '@shared/formats/sheets/layout'
import { readLedger } from '@shared/formats/sheets/ledger'
import { LAST_COUNTED_MONTH } from '@shared/formats/sheets/month'
import { readRoster } from '@shared/formats/sheets/roster'
import { NO_COLUMNS } from '@shared/formats/sheets/table'
import type { Reading } from '@shared/formats/sheets/table'
import { holdsNotes, type Opened } from '@shared/ipc/folders'
import { blankCampaign } from '@shared/campaign/blank'
import { blankCrew, blankPerson } from '@shared/crews/blank'
import type { Person } from '@shared/crews/personSchema'
import { refuse } from '@shared/core/refusal'
import { COMMON_MONTHS } from '@shared/time/calendar'
import { maxHpOf, moveOf, speedOf, willOf } from '@shared/crews/member'
import { rosterOf } from '@shared/crews/roster'
import { crewSheet } from '@shared/crews/sheet'
import { countText } from '@shared/core/text/format'
import { monthText } from '@shared/time/text'
import { damageText } from '@shared/crews/text/terms'

const PROBLEMS_SHOWN = 20
const BLANK = blankCampaign('campaign', 'Campaign', {
  monthNames: [...COMMON_MONTHS],
  startMonth: 0,
  startYear: 2400,
})

function itemsOf<Item>({ items, problems, doubts }: Reading<Item>): Item[] {
  const all = [
    ...problems.map(({ message }) => message),
    ...doubts.map(
      ({ message }) => `${message} Remove it, or import the file in Crewbook and say what it is.`,
    ),
  ]
  if (all.length === 0) return items
  const messages = all.slice(0, PROBLEMS_SHOWN)
  const more = all.length - messages.length
  return refuse([...messages, ...(more > 0 ? [`And ${countText(more, 'more problem')}.`] : [])].join('\n'))
}

function personOf(
  { name, scores, languages = [], cultures = [], attacks = [] }: MemberDraft,
  index: number,
): Person {
  return {
    ...blankPerson(String(index), name),
    ...scores,
    attacks,
    languages: languages.map((language) => ({ withheld: false, ...language })),
    cultures: cultures.map((culture) => ({ withheld: false, ...culture })),
  }
}

function memberReport(person: Person): object {
  const { name, count, st, dx, iq, ht, lc } = person
  return {
    ...{ name, count, st, dx, iq, ht },
    will: willOf(person),
    hp: maxHpOf(person),
    speed: speedOf(person),
    move: moveOf(person),
    lc,
    languages: person.languages.map((language) => language.name),
    cultures: person.cultures.map((culture) => culture.name),
    dr: person.dr,
    attacks: person.attacks.map((attack) => ({
      name: attack.name,
      level: attack.level,
      damage: attackDamageText(attack),
    })),
  }
}

function crewReport(people: Person[]): object {
  const members = people.map(({ id }) => ({ personId: id, joined: 0, left: null, earlier: [] }))
  const state = { ...BLANK, people: new Map(people.map((person) => [person.id, person])) }
  const { condition, ...sheet } = crewSheet(state, { ...blankCrew('crew', 'Crew'), members })
  return {
    members: people.map(memberReport),
    sheet: {
      scale: condition.scale?.name ?? null,
      st: sheet.st.value,
      dx: sheet.dx.value,
      iq: sheet.iq.value,
      ht: sheet.ht.value,
      will: sheet.will.value,
      hp: condition.hp.max.value,
      fp: condition.fp.max.value,
      sp: condition.sp.max.value,
      speed: sheet.speed.value,
      move: sheet.move.value,
      basicLift: sheet.basicLift.value,
      thrust: damageText(sheet.thrust),
      swing: damageText(sheet.swing),
    },
  }
}

/** Months count from 1, as a file counts them. A date from another era says more by its name. */
function entryReport({ month, cents, category, note }: EntryDraft): object {
  if (month === null) return { month, cents, category, note }
  const isNear = Math.abs(month + 1) <= LAST_COUNTED_MONTH
  return { month: isNear ? month + 1 : monthText(BLANK.campaign.calendar, month), cents, category, note }
}

function sheetsReport(sheets: Grid[]): object {
  const tables = [...tableSheets(sheets)].map(([grid, layout]) => ({ grid, layout }))
  if (tables.length === 0) refuse(NO_COLUMNS)
  const rosters = tables.filter(({ layout }) => layout.kind === 'roster')
  const ledgers = tables.filter(({ layout }) => layout.kind === 'ledger')
  const members = rosters.flatMap(({ grid, layout }) => itemsOf(readRoster(grid, layout)))
  const entries = ledgers.flatMap(({ grid, layout }) =>
    itemsOf(readLedger(grid, layout, BLANK.campaign, { laterMonths: 'keep' })),
  )
  return {
    ...(rosters.length > 0 && crewReport(members.map(personOf))),
    ...(ledgers.length > 0 && { entries: entries.map(entryReport) }),
  }
}

export async function reportOnNotes(opened: Opened): Promise<object> {
  const { notes, problems } = (await import('@shared/formats/vault/read')).readVault(opened)
  return {
    pages: notes.map(({ path, title, links, missing }) => ({ path, title, links, missing })),
    ...(problems.length > 0 && {
      unreadable: problems.map(({ path, message }) => ({ path, error: message })),
    }),
  }
}

/** What a new campaign would make of a file. */
export async function reportOn(fileName: string, bytes: Uint8Array): Promise<object> {
  if (holdsNotes({ name: fileName, bytes })) return reportOnNotes({ name: fileName, bytes })
  const file = await readImportFile(fileName, bytes)
  if (file.kind === 'character') return crewReport([personOf(file.character, 0)])
  if (file.kind === 'sheets') return sheetsReport(file.sheets)
  // Loaded late, with the campaign's schemas, so that other files need not wait for them.
  const { mainCrewOf } = await import('@shared/formats/crewFile')
  const roster = rosterOf(file.contents, mainCrewOf(file.contents))
  return crewReport(roster.map((person) => ({ ...person, state: 'ready', injury: 0, carried: false })))
}
