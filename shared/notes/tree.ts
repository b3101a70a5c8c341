import { byName, compareText, groupBy } from '../core/lists'
import type { Pages } from './pages'
import type { Page } from './schema'

export type TreeRow = { depth: number } & (
  { page: Page } | { folder: string; name: string; count: number; isOpen: boolean }
)

const parentOf = (folder: string): string => folder.slice(0, Math.max(0, folder.lastIndexOf('/')))

/** A folder, and each folder around it. */
export const foldersAround = (folder: string): string[] =>
  folder ? [folder, ...foldersAround(parentOf(folder))] : []

/** Folders before pages, each by name. Only what is in an open folder is sorted and listed. */
export function treeRows(pages: Pages, open: ReadonlySet<string>): TreeRow[] {
  const pagesIn = groupBy(pages.values(), (page) => page.folder)
  const counts = new Map<string, number>()
  for (const [folder, { length }] of pagesIn)
    for (const each of foldersAround(folder)) counts.set(each, (counts.get(each) ?? 0) + length)
  const foldersIn = groupBy(counts.keys(), parentOf)

  const rowsOf = (parent: string, depth: number): TreeRow[] => [
    ...(foldersIn.get(parent) ?? []).sort(compareText).flatMap((folder): TreeRow[] => {
      const isOpen = open.has(folder)
      const name = folder.slice(folder.lastIndexOf('/') + 1)
      return [
        { depth, folder, name, count: counts.get(folder) ?? 0, isOpen },
        ...(isOpen ? rowsOf(folder, depth + 1) : []),
      ]
    }),
    ...byName(pagesIn.get(parent) ?? []).map((page) => ({ depth, page })),
  ]
  return rowsOf('', 0)
}
