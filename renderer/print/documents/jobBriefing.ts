import { byAge } from '@shared/core/lists'
import { listText, numberText } from '@shared/core/text/format'
import { type Block, dotted, type Figure, type Sheet } from '@shared/core/text/sheet'
import { clientOf } from '@shared/jobs/jobs'
import type { ListedJob } from '@shared/jobs/players'
import type { Listing } from '@shared/players/listing'
import { badgeIn, moneyIn } from '@shared/players/reading'
import { escaped } from '@shared/recap/prose'
import { type Entry, keyed, partMaker, seen, titleOf } from './entry'

const named = <Item extends { name: string }>(items: Item[], name: string): Item | undefined =>
  items.find((each) => each.name === name)

function termFigures({ terms }: ListedJob): Figure[] {
  if (!terms) return []
  const { client, target, crews, deadline } = terms
  const values = { Client: client, Against: target, Crew: listText(crews, 3), Deadline: deadline }
  return Object.entries(values).flatMap(([label, value]) => (value ? { label, value, note: '' } : []))
}

/** What is publicly said of the client and the target. */
const background = ({ factions, npcs, crews }: Listing, { terms }: ListedJob): string =>
  [terms?.client, terms?.target]
    .flatMap((name) => {
      const text = name && (named(factions, name) ?? named(npcs, name) ?? named(crews, name))?.description
      return text ? `**${escaped(name)}:** ${escaped(text)}` : []
    })
    .join('\n\n')

export function jobBriefing(listing: Listing, job: ListedJob): Omit<Sheet, 'eyebrow'> {
  const { terms, description } = job
  const [figures, known] = [termFigures(job), background(listing, job)]
  const client = named(listing.factions, terms?.client ?? '')
  const blocks: (Block | false)[] = [
    figures.length > 0 && { kind: 'figures', figures },
    description !== '' && {
      kind: 'text',
      title: 'The job',
      page: { text: escaped(description) },
      large: true,
    },
    known !== '' && { kind: 'text', title: 'What is known', page: { text: known }, large: true },
    { kind: 'ruled', title: 'Plans and clues', lines: 12 },
  ]
  const note = (xp: number, advance: number): string =>
    dotted(
      xp > 0 && `and ${numberText(xp)} XP`,
      advance > 0 && `${moneyIn(listing, advance)} paid in advance`,
    )
  return {
    title: job.name,
    subtitle: dotted('Job briefing', job.statusText),
    badge: client && badgeIn(client),
    corner: terms
      ? [{ label: 'Reward', value: moneyIn(listing, terms.cents), note: note(terms.xp, terms.advanceCents) }]
      : [],
    blocks: blocks.flatMap((block) => block || []),
  }
}

export const jobEntry: Entry = {
  label: 'Job briefing',
  noun: 'job',
  subjects: (edition) =>
    seen(edition, byAge(edition.state.jobs.values()).reverse()).map(({ record }) => record),
  compose(edition, chosen) {
    const { state } = edition
    const jobs = seen(edition, byAge(state.jobs.values()).reverse()).filter(({ record }) =>
      chosen.has(record.id),
    )
    const pictures = jobs.flatMap(({ record }) => state.factions.get(clientOf(record) ?? '')?.pictureId ?? [])
    const targets = seen(
      edition,
      jobs.flatMap(({ record }) => state.crews.get(record.targetCrewId ?? '') ?? []),
    )
    const part = partMaker(edition, [...jobs, ...targets], { pictures })
    const parts = jobs.map(({ title, key, record }) =>
      part(
        title,
        (listing) => jobBriefing(listing, keyed(listing.jobs, key)),
        () => [record],
      ),
    )
    return { title: `${titleOf(jobs, 'Jobs')}, briefing`, parts }
  },
}
