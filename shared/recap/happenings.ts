import { groupBy, sum } from '../core/lists'
import { headsText, listText, numberText } from '../core/text/format'
import { withNote } from '../core/text/sentences'
import type { ListedJob } from '../jobs/players'
import type { ListedLine } from '../journal/players'
import type { EventKind } from '../journal/schema'
import type { Listing } from '../players/listing'
import { moneyIn } from '../players/reading'
import { paragraph } from './prose'

/** Their sentences hold no amount that a correction could have changed since. */
const TOLD_AS_WRITTEN: EventKind[] = [
  'journeyEnded',
  'eventHappened',
  'placeChangedHands',
  'factionsTied',
  'factionLed',
  'shipCaptainNamed',
  'debtCleared',
]

const MOST_NAMES = 4

/** `last` is the session's last line about the job. */
function jobText(state: Listing, { name, status, terms }: ListedJob, last: ListedLine): string {
  if (!terms || last.fact?.kind !== 'job') return ''
  const who = listText(terms.crews, MOST_NAMES)
  const job = `“${name}”${terms.client && ` for ${terms.client}`}`
  const pay = terms.cents > 0 && moneyIn(state, terms.cents)
  if (last.kind === 'deadlineMissed') return `Time ran out on ${job}.`
  if (last.kind === 'jobSettled') {
    const earned = listText([pay, terms.xp > 0 && `${numberText(terms.xp)} XP`].flatMap((each) => each || []))
    const verb = status === 'failed' ? 'failed at' : 'finished'
    return withNote(
      `${who || 'The crew'} ${verb} ${job}${earned && `, and earned ${earned}`}.`,
      last.fact.outcome ?? '',
    )
  }
  // A later session may have moved it on since.
  if (last.fact.status === 'offered') return `There is work on offer: ${job}${pay ? `, at ${pay}` : ''}.`
  if (last.fact.status === 'declined') return who ? `${who} turned down ${job}.` : `Nobody took ${job}.`
  return `${who || 'The crew'} took on ${job}.`
}

/** Someone who came and went again is not news. */
function rosterTexts(lines: readonly ListedLine[]): string[] {
  const facts = lines.flatMap(({ fact }) => (fact?.kind === 'roster' ? fact : []))
  return [...groupBy(facts, ({ crew }) => crew)].flatMap(([crew, changes]) => {
    const net = [...groupBy(changes, ({ person }) => person)].map(([person, each]) => ({
      person,
      heads: sum(each, ({ heads }) => heads),
    }))
    return [1, -1].map((sign) => {
      const names = net.flatMap(({ person, heads }) =>
        heads * sign > 0 ? headsText(person, heads * sign) : [],
      )
      return names.length > 0 ? `${listText(names, MOST_NAMES)} ${sign > 0 ? 'joined' : 'left'} ${crew}.` : ''
    })
  })
}

/** What happened, in order, as paragraphs of Markdown. A shared note and a fight each have one of their own. */
export function happenings(state: Listing, lines: readonly ListedLine[]): string[] {
  const jobs = new Map(state.jobs.map((job) => [job.key, job]))
  const lastOfJob = new Map(
    lines.flatMap((line) => (line.fact?.kind === 'job' ? [[line.fact.job, line]] : [])),
  )
  const paragraphs: string[] = []
  let sentences: string[] = []
  function setApart(text: string): void {
    paragraphs.push(paragraph(sentences), text)
    sentences = []
  }
  for (const line of lines) {
    const { kind, fact, text } = line
    const job = fact?.kind === 'job' && lastOfJob.get(fact.job) === line && jobs.get(fact.job)
    if (kind === 'noteWritten') setApart(text.trim())
    else if (fact?.kind === 'fight' && fact.text) setApart(paragraph([fact.text]))
    else if (job) sentences.push(jobText(state, job, line))
    else if (TOLD_AS_WRITTEN.includes(kind)) sentences.push(text)
  }
  setApart(paragraph(rosterTexts(lines)))
  return paragraphs.filter(Boolean)
}
