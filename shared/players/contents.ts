// What each page of the player app holds. Search, the marks on what is new and the player window all read this.
import type { Listing } from './listing'

/** Something with an address of its own on a page. */
export interface Entry {
  key: string
  name: string
}

interface Contents {
  label: string
  entries(listing: Listing): readonly Entry[]
}

/** Something that recurs is one entry. */
function calendarEntries({ calendar }: Listing): Entry[] {
  const titled = calendar.filter(({ kind }) => kind !== 'upkeep')
  return [
    ...new Map(titled.map(({ title, detail }) => [title, { key: title, name: title, detail }])).values(),
  ]
}

/** By the page's path. */
export const CONTENTS = {
  crews: { label: 'Crews', entries: ({ crews }) => crews },
  jobs: { label: 'Jobs', entries: ({ jobs }) => jobs },
  factions: { label: 'Factions', entries: ({ factions }) => factions },
  clocks: { label: 'Clocks', entries: ({ goals }) => goals },
  people: { label: 'People', entries: ({ npcs }) => npcs },
  places: { label: 'Places', entries: ({ places }) => places },
  ships: { label: 'Ships', entries: ({ ships }) => ships },
  ledger: { label: 'Ledger', entries: ({ funds }) => funds },
  calendar: { label: 'Calendar', entries: calendarEntries },
  notes: { label: 'Notes', entries: ({ pages }) => pages },
} satisfies Record<string, Contents>

export type ContentsPath = keyof typeof CONTENTS

export interface PlacedEntry {
  path: ContentsPath
  entry: Entry
}

export const entriesIn = (listing: Listing): PlacedEntry[] =>
  (Object.keys(CONTENTS) as ContentsPath[]).flatMap((path) =>
    CONTENTS[path].entries(listing).map((entry) => ({ path, entry })),
  )
