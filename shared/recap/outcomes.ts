// Where a session left things. Each gives plain sentences.
import { groupBy, sum } from '../core/lists'
import { listText, signedText } from '../core/text/format'
import { progressText, segmentsText } from '../goals/text'
import type { ListedLine } from '../journal/players'
import type { ListedEntry } from '../money/players'
import type { Listing } from '../players/listing'
import { moneyIn } from '../players/reading'
import { regardText } from '../standing/text'

const MOST_NAMES = 6

const partyOf = ({ crews }: Listing): Listing['crews'] => crews.filter(({ sheet }) => sheet?.role === 'party')

/** From the ledger as it is today, so that a correction counts and a deleted entry does not. */
export function moneyTexts(state: Listing, session: number, lines: readonly ListedLine[]): string[] {
  const settled = new Set(
    lines.flatMap(({ kind, fact }) => (kind === 'jobSettled' && fact?.kind === 'job' ? fact.job : [])),
  )
  const jobs = state.jobs.filter(({ key }) => settled.has(key))
  const isToldAlready = ({ text, cents }: ListedEntry): boolean =>
    jobs.some(({ name, terms }) => terms?.cents === cents && text.includes(name))
  const keys = new Set(partyOf(state).map(({ sheet }) => sheet?.fund?.key))
  const funds = state.funds.filter(({ key }) => keys.has(key))
  return funds.flatMap(({ name, months }) => {
    const parts = months.flatMap(({ sessions }) => sessions.filter((each) => each.session === session))
    const net = sum(parts, ({ cents }) => cents)
    const entries = parts.flatMap(({ largest }) => largest)
    if (net === 0 && entries.length === 0) return []
    function largest(sign: number, what: string): string[] {
      const [top]: ListedEntry[] = entries.toSorted((a, b) => sign * (b.cents - a.cents))
      const label = top && sign * top.cents > 0 && !isToldAlready(top) && (top.text || top.category)
      return label ? [`the largest ${what} was ${moneyIn(state, sign * top.cents)} (${label})`] : []
    }
    const result = `came out ${moneyIn(state, Math.abs(net))} ${net > 0 ? 'ahead' : 'behind'}`
    const details = [...largest(1, 'income'), ...largest(-1, 'expense')].join(', and ')
    return [`${name} ${net === 0 ? 'broke even' : result}.`, details && `${details}.`]
  })
}

export function standingTexts(state: Listing, lines: readonly ListedLine[]): string[] {
  const facts = lines.flatMap(({ fact }) => (fact?.kind === 'standing' ? fact : []))
  const changes = groupBy(facts, ({ crew, faction }) => `${crew} ${faction}`)
  return partyOf(state).flatMap(({ key, name: crew, sheet }) => {
    const values = new Map(sheet?.standings)
    const moved = state.factions.flatMap(({ key: faction, name }) => {
      const [change, now] = [
        sum(changes.get(`${key} ${faction}`) ?? [], (each) => each.change),
        values.get(faction),
      ]
      return now === undefined
        ? []
        : { change, text: `${name} (${signedText(change)}, now ${regardText(now)})` }
    })
    const ways = [1, -1].flatMap((sign) => {
      const names = moved.flatMap(({ change, text }) => (change * sign > 0 ? text : []))
      return names.length > 0
        ? `${sign > 0 ? 'gained' : 'lost'} favor with ${listText(names, MOST_NAMES)}`
        : []
    })
    return ways.length > 0 ? `${crew} ${ways.join(', but ')}.` : []
  })
}

export function clockTexts({ goals }: Listing, lines: readonly ListedLine[]): string[] {
  const byGoal = groupBy(lines, ({ fact }) => (fact?.kind === 'clock' ? fact.goal : null))
  return goals.flatMap(({ key, name, owner, clock, outcome, stage }) => {
    const own = byGoal.get(key) ?? []
    const goal = `“${name}”${owner && ` (${owner})`}`
    if (stage === 'Came to pass' && own.some(({ kind }) => kind === 'goalResolved'))
      return [`${goal} came to pass.`, outcome]
    const change = sum(own, ({ fact }) => (fact?.kind === 'clock' ? fact.change : 0))
    const verb = change > 0 ? 'advanced' : 'fell back'
    return clock && change !== 0
      ? `${goal} ${verb} ${segmentsText(change)}, and stands at ${progressText(clock)}.`
      : []
  })
}

/** The NPCs who became contacts, or whom a shared note links to. */
export function peopleTexts({ npcs }: Listing, lines: readonly ListedLine[]): string[] {
  const named = new Set(lines.flatMap(({ fact }) => (fact?.kind === 'met' ? fact.names : [])))
  const met = npcs
    .filter(({ name }) => named.has(name))
    .map(({ name, occupation }) => (occupation ? `${name} (${occupation})` : name))
  return met.length > 0 ? [`The party crossed paths with ${listText(met, MOST_NAMES)}.`] : []
}
