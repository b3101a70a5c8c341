import type { Command } from '../../core/command'
import { refuse } from '../../core/refusal'
import { folderPath, isInFolder } from '../pages'
import { allPages, putPages, WHOLE_INDEX } from '../stored'

/** Renames or moves a folder, with all that is in it. Both are whole paths. */
export const moveFolder: Command<{ from: string; to: string }> = {
  loads: () => WHOLE_INDEX,
  run(tx, { from, to }) {
    const pages = [...allPages(tx).values()].filter((page) => from && isInFolder(page, from))
    if (pages.length === 0) refuse('That folder is no longer in the campaign.')
    if (folderPath(to) === from) return
    putPages(
      tx,
      pages.map((page) => ({ page: { ...page, folder: folderPath(to + page.folder.slice(from.length)) } })),
    )
    tx.log({ kind: 'folderMoved', from, folder: folderPath(to) })
  },
}
