import type { Transaction } from '@shared/core/transaction'
import { seededChance, Workbench } from '@shared/campaign/workbench'
import { recruit } from '@shared/crews/commands/rows'
import { createShip } from '@shared/ships/commands/ships'
import { blankCampaign } from '@shared/campaign/blank'
import { blankCrew } from '@shared/crews/blank'
import type { JournalLine } from '@shared/journal/schema'
import { FACTION_KINDS } from '@shared/standing/kinds'
import type { Entry, Fund, LedgerPage } from '@shared/money/ledgerSchema'
import type { WholeCampaign } from '@shared/campaign/state'
import { COMMON_MONTHS } from '@shared/time/calendar'
import { sum } from '@shared/core/lists'
import { closeMonths } from '@shared/money/commands/close'
import { closingId, monthTotals, pageId } from '@shared/money/funds'
import { addGoals } from './goals'
import { addEvents } from './calendar'
import { Picker } from '../support/moves/define'
import { addPages } from './pages'
import { BLANK_JOB, UNTOUCHED } from '@shared/jobs/jobs'
import { addPeopleAndPlaces } from './peopleAndPlaces'

export interface Shape {
  name: string
  crews: number
  rows: number
  factions: number
  months: number
  entries: number
  pages?: number
  npcs?: number
  places?: number
}

export const SHAPES = {
  typical: {
    name: 'Typical',
    crews: 12,
    rows: 300,
    factions: 30,
    months: 36,
    entries: 4000,
    pages: 300,
    npcs: 100,
    places: 40,
  },
  huge: {
    name: 'Huge',
    crews: 120,
    rows: 3000,
    factions: 300,
    months: 120,
    entries: 100_000,
    pages: 5000,
    npcs: 2000,
    places: 500,
  },
  /** All of it in one crew. */
  deep: { name: 'Deep', crews: 1, rows: 2000, factions: 30, months: 36, entries: 20_000 },
} satisfies Record<string, Shape>

const words = (text: string) => text.split(' ')
const GIVEN = words(
  'Ada Bo Cass Dmitri Esi Farid Greta Hana Ivo Jun Kemi Lars Mina Noor Oskar Pia Rui Sana Teo Uma',
)
const FAMILY = words(
  'Abara Brandt Castillo Dufresne Eze Falk Gao Haddad Ito Joshi Kowal Lind Moreau Novak Okafor',
)
const COLORS = words('Amber Black Cobalt Crimson Gilded Gray Iron Jade Pale Rust Silver Violet')
const BANDS = words('Comets Foxes Hammers Herons Kites Lancers Otters Ravens Wardens Wolves')
const BODIES = words('Academy Bank Cartel Combine Court Guild House League Navy Order Synod Union')
const TONGUES = words('Tradespeak Cant Meridian Liturgy Binary Signal')
const CATEGORIES = words('Fuel Repairs Food Docking Salvage Cargo Bribes Medical')
const NOTES = ['Refit at the yards', 'Sold the spare reactor', 'Harbor dues', 'Bounty, less expenses', '']
const STORY = [
  'Docked under a false name, and nobody asked.',
  'The harbormaster wants a favor before the *next* run.',
  'Sold the salvage for less than it was worth.',
  'Someone has been in the hold.',
]

/** This crew's or month's part of a total, so that the parts add up exactly. */
const share = (total: number, parts: number, index: number) =>
  Math.floor((total * (index + 1)) / parts) - Math.floor((total * index) / parts)

function addCrew(tx: Transaction, pick: Picker, shape: Shape, index: number, factionIds: string[]) {
  const name = `${COLORS[Math.floor(index / BANDS.length) % COLORS.length]} ${BANDS[index % BANDS.length]}`
  const styleId = pick.oneOf(['professional', 'tough', 'order', 'scientific', null])
  const crewId = tx.put('crews', { ...blankCrew(tx.newId(), name), styleId }).id
  const score = () => pick.int(8, 14)
  const members = Array.from({ length: share(shape.rows, shape.crews, index) }, () => ({
    name: `${pick.oneOf(GIVEN)} ${pick.oneOf(FAMILY)}`,
    count: shape.crews > 1 && pick.int(1, 10) === 1 ? pick.int(2, 40) : 1,
    ...{ st: score(), dx: score(), iq: score(), ht: score(), lc: pick.int(2, 4) },
    languages: [{ name: pick.oneOf(TONGUES), level: 'native' as const, withheld: false }],
    skills: [{ name: 'Spacer', level: score(), attribute: 'iq' as const }],
  }))
  const people = recruit(tx, crewId, members)

  const met = factionIds.filter(() => pick.int(1, 3) > 1)
  tx.put('standings', { id: crewId, values: Object.fromEntries(met.map((id) => [id, pick.int(-5, 5)])) })
  const owned = (name: string) => ({ id: tx.newId(), crewId, name })
  const bill = {
    category: 'Living',
    income: false,
    perHead: false,
    every: 1,
    firstMonth: 0,
    lastMonth: null,
    payeeId: null,
  }
  tx.put('bills', { ...owned('Retainer'), ...bill, income: true, cents: pick.int(2000, 6000) * 100 })
  tx.put('bills', { ...owned('Food'), ...bill, perHead: true, cents: 2000 })
  tx.put('bills', { ...owned('Berth'), ...bill, cents: 25_000 })
  tx.put('investments', { ...owned('Ore futures'), principal: 500_000, ratePpm: 10_000 })
  const terms = {
    balance: 2_000_000,
    ratePpm: 15_000,
    paymentCents: 60_000,
    missed: 0,
    leavers: [],
  }
  tx.put('debts', { ...owned('Hull mortgage'), ...terms, creditorId: pick.oneOf(factionIds), notes: '' })
  for (const item of words('Rifles Armor Scanner Cutter Explosives'))
    tx.put('gear', {
      ...owned(item),
      lc: pick.int(1, 4),
      quantity: pick.int(1, 9),
      attacks: [],
      ownerId: null,
      notes: '',
    })
  for (const name of ['Arms permit', 'Salvage warrant']) {
    const term = {
      feeCents: 20_000,
      termMonths: 12,
      renews: true,
      dueMonth: shape.months + pick.int(0, 11),
      payerId: crewId,
    }
    tx.put('licenses', {
      id: tx.newId(),
      name,
      holderId: pick.oneOf(people),
      lc: 1,
      issuerId: null,
      lapsed: false,
      ...term,
    })
  }
  const job = {
    ...BLANK_JOB,
    ...UNTOUCHED,
    clientId: pick.oneOf(factionIds),
    rewardCents: 500_000,
    xp: 3,
  }
  tx.put('jobs', {
    ...job,
    ...owned(`Escort for ${name}`),
    visibility: 'open',
  })
}

/** Years of history, written straight into the records: a command each would take minutes. */
function withHistory(whole: WholeCampaign, pick: Picker, shape: Shape, newId: () => string): WholeCampaign {
  const crewIds = [...whole.crews.keys()]
  const pages: LedgerPage[] = []
  const lines: JournalLine[] = []
  for (let month = 0; month < shape.months; month++) {
    crewIds.forEach((fundId, index) => {
      const length = share(shape.entries, shape.months * shape.crews, month * shape.crews + index)
      const entries: Entry[] = Array.from({ length }, () => ({
        id: newId(),
        note: pick.oneOf(NOTES),
        shared: false,
        cents: pick.int(-90_000, 120_000) || 1,
        category: pick.oneOf(CATEGORIES),
      }))
      pages.push({ id: pageId(fundId, month), fundId, month, entries })
      // Most entries come from upkeep and imports, which write one journal line for many.
      for (const { cents, note, shared } of entries.filter((_, at) => at % 8 === 0))
        lines.push({
          month,
          session: month + 1,
          event: { kind: 'entryPosted', crewId: fundId, month, cents, note, shared },
        })
    })
    for (const note of STORY)
      lines.push({
        month,
        session: month + 1,
        event: { kind: 'noteWritten', note, shared: pick.int(0, 1) === 1 },
      })
  }

  const funds: Fund[] = crewIds.map((id) => {
    const months = pages
      .filter((page) => page.fundId === id)
      .map((page) => monthTotals(page.month, page.entries))
    return { id, months, balance: sum(months, (each) => each.income - each.expense) }
  })
  const journal = Array.from({ length: Math.ceil(lines.length / 40) }, (_, page) => ({
    id: String(page + 1),
    lines: lines.slice(page * 40, page * 40 + 40),
  }))
  // Every month stores lines like those of a real closing.
  const trial = new Workbench(whole, { ...seededChance(1), newId })
  trial.run(closeMonths, { month: 0 })
  const closing = trial.whole.closings.get(closingId(0))!
  const closings = Array.from({ length: shape.months - 1 }, (_, month) => ({
    ...closing,
    id: closingId(month),
    month,
  }))
  const byId = <T extends { id: string }>(records: T[]) =>
    new Map(records.map((record) => [record.id, record]))
  const campaign = {
    ...whole.campaign,
    month: shape.months - 1,
    today: { month: shape.months - 1, day: 1 },
    session: shape.months,
    journalPages: journal.length,
    recaps: [{ session: shape.months - 1, pageId: [...whole.pageTexts.keys()][0]! }],
  }
  return {
    ...whole,
    campaign,
    ledger: byId(pages),
    funds: byId(funds),
    journal: byId(journal),
    closings: byId(closings),
  }
}

export function benchCampaign(shape: Shape, seed = 1): WholeCampaign {
  const calendar = { monthNames: [...COMMON_MONTHS], startMonth: 0, startYear: 2400 }
  const chance = seededChance(seed)
  const bench = new Workbench(blankCampaign(shape.name.toLowerCase(), shape.name, calendar), chance)
  const pick = new Picker(bench.whole, chance.die)

  const populate = (tx: Transaction) => {
    const factionIds = Array.from({ length: shape.factions }, (_, index) => {
      const name = `${FAMILY[index % FAMILY.length]} ${pick.oneOf(BODIES)} ${index + 1}`
      return tx.put('factions', {
        id: tx.newId(),
        name,
        kind: pick.oneOf(FACTION_KINDS),
        visibility: index % 10 === 9 ? 'secret' : 'open',
        coverName: '',
        description: '',
        notes: '',
        ties: [],
      }).id
    })
    for (let index = 0; index < shape.crews; index++) addCrew(tx, pick, shape, index, factionIds)
    addGoals(tx, pick, factionIds)
    addPeopleAndPlaces(tx, pick, shape)
    addEvents(tx, shape.crews * 3, shape.months)
  }
  bench.run({ run: populate }, null)
  for (const crew of [...bench.whole.crews.values()].slice(0, Math.ceil(shape.crews / 4)))
    bench.run(createShip, { name: `${crew.name} flagship`, maxHull: 100_000, crewId: crew.id })
  bench.run({ run: (tx) => addPages(tx, pick, shape.pages ?? 100) }, null)
  return withHistory(bench.whole, pick, shape, chance.newId)
}
