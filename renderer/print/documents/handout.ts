import { byName } from '@shared/core/lists'
import { refuse } from '@shared/core/refusal'
import type { PageText, Sheet } from '@shared/core/text/sheet'
import { indexIdOf } from '@shared/notes/pages'
import type { Page } from '@shared/notes/schema'
import { asTold, disclosureOf, whyHeld } from '@shared/players/disclosure'
import type { NameSource } from '@shared/players/holdBack'
import { readArchive } from '@renderer/stores/archive'
import { usePages } from '@renderer/stores/pages'
import type { Edition } from '../edition'
import { type Entry, eyebrowOf } from './entry'
import { gmPage } from './gmNotes'

const byPlace = (values: string[]): Record<string, string> => Object.fromEntries(values.entries())

const sheetOf = (eyebrow: string, title: string, page: PageText): Sheet => ({
  eyebrow,
  title,
  subtitle: '',
  corner: [],
  blocks: [{ kind: 'text', page, large: true }],
})

async function refuseHeld(names: NameSource, { id, name }: Page): Promise<never> {
  const [disclosure, texts] = [disclosureOf(names), await readArchive('pageTexts', [id])]
  const why = whyHeld(asTold(texts.get(id)?.text ?? '', names, disclosure), disclosure)
  return refuse(`“${name}” is held back. ${why} Reword it, or put that part between %% marks.`)
}

/** The page as the players would have it if it were shared. */
async function forPlayers(edition: Edition, page: Page): Promise<Sheet> {
  const id = indexIdOf(page.id)
  const pageIndex = new Map(usePages().index)
  const others = pageIndex.get(id)?.pages.filter((each) => each.id !== page.id) ?? []
  pageIndex.set(id, { id, pages: [...others, { ...page, visibility: 'open' }] })
  const listing = await edition.list({ pageTexts: [page.id], pictures: page.pictureIds ?? [] }, new Set(), {
    pageIndex,
  })
  const { name, text, links, pictures } =
    listing.pages[0] ?? (await refuseHeld({ ...edition.state, pageIndex }, page))
  return sheetOf(listing.campaign.name, name, {
    text,
    links: byPlace(links.map(({ words }) => words)),
    pictures: byPlace(pictures),
  })
}

export const pageEntry: Entry = {
  label: 'Page as a handout',
  noun: 'page',
  startsEmpty: true,
  subjects: ({ reader }) =>
    byName(usePages().pages.values()).map(({ id, name, visibility }) => ({
      id,
      name,
      isUnshared: reader === 'player' && visibility !== 'open',
    })),
  compose(edition, chosen) {
    const pages = byName([...chosen].flatMap((id) => usePages().pages.get(id) ?? []))
    const parts = pages.map((page) => ({
      name: edition.titleOf(page),
      make: async () =>
        edition.reader === 'gm'
          ? sheetOf(eyebrowOf(edition.state, 'gm'), page.name, await gmPage(page))
          : forPlayers(edition, page),
    }))
    return { title: (parts.length === 1 && parts[0]?.name) || 'Handouts', parts }
  },
}
