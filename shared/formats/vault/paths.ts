import { groupBy, nameKey } from '../../core/lists'
import { tidyName } from '../text'

export const folderOf = (path: string): string => path.slice(0, Math.max(0, path.lastIndexOf('/')))

export const fileNameOf = (path: string): string => path.slice(path.lastIndexOf('/') + 1)

export const withoutMd = (path: string): string => path.replace(/\.(md|markdown)$/i, '')

export const titleOf = (path: string): string => tidyName(withoutMd(fileNameOf(path)))

export const byPath = (a: { path: string }, b: { path: string }): number => (a.path < b.path ? -1 : 1)

/** Equal for all the ways to write one file's path in a link. */
export const pathKey = (path: string): string => nameKey(withoutMd(path).replaceAll('\u00a0', ' '))

function followed(folder: string, relative: string): string {
  const parts: string[] = []
  for (const part of `${folder}/${relative}`.split('/')) {
    if (part === '..') parts.pop()
    else if (part && part !== '.') parts.push(part)
  }
  return parts.join('/')
}

/** `folder` is that of the linking note. A Markdown link `isRelative` to it before all else. */
export type Finder<File> = (name: string, folder: string, isRelative: boolean) => File | undefined

/** Obsidian's order: the exact path, then the linking note's folder, then the shortest path that ends so. */
export function finderOf<File extends { path: string }>(files: readonly File[]): Finder<File> {
  const depthOf = (key: string): number => key.split('/').length
  const keyed = files
    .map((file) => ({ file, key: pathKey(file.path) }))
    .sort((a, b) => depthOf(a.key) - depthOf(b.key) || a.key.length - b.key.length)
  const byKey = groupBy(keyed, ({ key }) => key)
  const byName = groupBy(keyed, ({ key }) => fileNameOf(key))

  /** Some disks hold names that differ only in letter case. */
  function at(path: string): File | undefined {
    const found = byKey.get(pathKey(path))
    return (found?.find(({ file }) => withoutMd(file.path) === withoutMd(path)) ?? found?.[0])?.file
  }

  return (name, folder, isRelative) => {
    const [fromTop, fromHere] = [followed('', name), followed(folder, name)]
    const [first, second] =
      name.startsWith('.') || (isRelative && !name.startsWith('/'))
        ? [fromHere, fromTop]
        : [fromTop, fromHere]
    const ending = `/${pathKey(fromTop)}`
    return (
      at(first) ?? at(second) ?? byName.get(fileNameOf(ending))?.find(({ key }) => key.endsWith(ending))?.file
    )
  }
}
