import type { ListedLine } from '../journal/players'
import type { Listing } from '../players/listing'

/** The settlements that were taken back, in this session or a later one. */
function undoneIn(journal: readonly ListedLine[]): Set<ListedLine> {
  const settled = new Map<string, ListedLine>()
  const undone = new Set<ListedLine>()
  for (const line of journal) {
    if (line.fact?.kind !== 'job') continue
    if (line.kind === 'jobSettled') settled.set(line.fact.job, line)
    if (line.kind === 'jobUnsettled') undone.add(line).add(settled.get(line.fact.job) ?? line)
  }
  return undone
}

/** A session's lines, less each settlement that was taken back and all that came of it. */
export function linesThatStand({ journal }: Listing, session: number): ListedLine[] {
  const undone = undoneIn(journal)
  let isUndoing = false
  return journal.filter((line) => {
    const { fact } = line
    const ofJob = fact && 'ofJob' in fact ? fact.ofJob : null
    if (fact?.kind === 'job') isUndoing = undone.has(line)
    // Knock-ons after a change by hand follow from that change.
    else if (fact?.kind === 'standing' && !ofJob) isUndoing = false
    return line.session === session && !undone.has(line) && !(isUndoing && ofJob)
  })
}
