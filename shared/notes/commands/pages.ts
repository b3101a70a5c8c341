import type { Command } from '../../core/command'
import type { Id } from '../../core/fields'
import { refuse } from '../../core/refusal'
import type { Transaction } from '../../core/transaction'
import { folderPath, indexIdOf, prepPageOf } from '../pages'
import type { Page } from '../schema'
import { allPages, blankPage, getPage, putPages, removePages, WHOLE_INDEX } from '../stored'

export const createPage: Command<{ name: string; folder?: string; text?: string }, Id> = {
  run(tx, { name, folder = '', text = '' }) {
    const page = blankPage(tx.newId(), name.trim(), folderPath(folder))
    putPages(tx, [{ page, text }])
    tx.log({ kind: 'pageCreated', title: page.name })
    return page.id
  },
}

const PREP_TEXT = '## Opening\n\n\n## Scenes\n\n- [ ] \n\n## People and clues\n\n\n## Rewards\n\n'

function listPrep(tx: Transaction, session: number, pageId: Id): Id {
  const preps = tx.state.campaign.preps ?? []
  if (preps.some((each) => each.pageId === pageId)) return pageId
  const others = preps.filter((each) => each.session !== session)
  tx.updateCampaign((campaign) => {
    campaign.preps = [...others, { session, pageId }].sort((a, b) => a.session - b.session)
  })
  return pageId
}

/** Gives the session's prep page, and makes it if there is none. */
export const prepareSession: Command<{ session: number }, Id> = {
  loads: () => WHOLE_INDEX,
  run(tx, { session }) {
    const existing = prepPageOf(allPages(tx), session)
    if (existing) return listPrep(tx, session, existing.id)
    const page = { ...blankPage(tx.newId(), `Session ${session}`, 'Sessions'), session }
    putPages(tx, [{ page, text: PREP_TEXT }])
    tx.log({ kind: 'pageCreated', title: page.name })
    return listPrep(tx, session, page.id)
  },
}

export type PageFields = Partial<Pick<Page, 'name' | 'folder' | 'aliases' | 'visibility'>>

export const editPage: Command<{ pageId: Id } & PageFields> = {
  run(tx, { pageId, ...fields }) {
    const before = getPage(tx, pageId)
    const { name, folder, aliases, visibility } = { ...before, ...fields }
    const page = { ...before, name: name.trim(), folder: folderPath(folder), aliases, visibility }
    const title = page.name
    if (title !== before.name) {
      page.formerNames = [...new Set([...(before.formerNames ?? []), before.name])].filter(
        (each) => each !== title,
      )
      tx.log({ kind: 'pageRenamed', title, formerTitle: before.name })
    }
    if (page.folder !== before.folder) tx.log({ kind: 'pageMoved', title, folder: page.folder })
    if (visibility !== before.visibility)
      tx.log({ kind: 'pageShared', title, isShared: visibility === 'open' })
    tx.stepName = { kind: 'pageEdited', title }
    putPages(tx, [{ page }])
  },
}

/** Writes nothing to the journal, since it runs as the GM types. */
export const writePage: Command<{ pageId: Id; text: string }> = {
  loads: (_, { pageId }) => [
    ['pageIndex', indexIdOf(pageId)],
    ['pageTexts', pageId],
  ],
  run(tx, { pageId, text }) {
    const page = getPage(tx, pageId)
    putPages(tx, [{ page, text }])
    tx.stepName = { kind: 'pageEdited', title: page.name }
  },
}

/** Stores a picture for a page whose text is about to show it. */
export const addPagePicture: Command<{ pageId: Id; image: string }, Id> = {
  run(tx, { pageId, image }) {
    const page = getPage(tx, pageId)
    const { id } = tx.put('pictures', { id: tx.newId(), image })
    putPages(tx, [{ page: { ...page, cutPictureIds: [...(page.cutPictureIds ?? []), id] } }])
    tx.stepName = { kind: 'pageEdited', title: page.name }
    return id
  },
}

/** Deleting a Secret page reveals nothing, so text that names it stays held back, and its links lead nowhere. */
function keepNamesSecret(tx: Transaction, page: Page): void {
  if (page.visibility === 'open') return
  const formerNames = [...page.aliases, ...(page.formerNames ?? [])]
  const others = formerNames.length > 0 && { formerNames }
  const { id, name } = page
  tx.put('tombstones', { id, name, hidden: true, naming: 'page', deletedAt: tx.newId(), ...others })
}

export const deletePages: Command<{ pageIds: Id[] }> = {
  loads: (_, { pageIds }) => [...WHOLE_INDEX, ...pageIds.map((id) => ['pageTexts', id] as const)],
  run(tx, { pageIds }) {
    const pages = pageIds.map((id) => getPage(tx, id))
    const [first] = pages
    if (!first) refuse('Choose a page first.')
    for (const page of pages) keepNamesSecret(tx, page)
    removePages(tx, pageIds)
    tx.log({ kind: 'pagesDeleted', title: first.name, count: new Set(pageIds).size })
  },
}
