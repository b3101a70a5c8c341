import { COLLECTION_FACTS } from '../../campaign/collections'
import type { State, WholeCampaign } from '../../campaign/state'
import type { Id } from '../../core/fields'
import { byAge, groupBy } from '../../core/lists'
import { capitalized } from '../../core/text/format'
import { safeName } from '../../ipc/fileName'
import type { FolderFile } from '../../ipc/folders'
import { replaceRanges } from '../../notes/markdown/code'
import { linkName, linkText, replaceLinks } from '../../notes/markdown/links'
import { picturesIn } from '../../notes/markdown/pictures'
import { pagesOf } from '../../notes/pages'
import { RECORD_KINDS, type Targets, targetsIn } from '../../notes/targets'
import { fileNameOf, folderOf, pathKey } from './paths'
import { aliasesIn, hasProperty, type Properties, withProperties } from './properties'
import { recordProperties } from './recordProperties'

export type Written = State & Pick<WholeCampaign, 'pageIndex' | 'pageTexts' | 'pictures'>

interface Item {
  id: Id
  name: string
  folder: string
  text: string
  aliases: readonly string[]
  /** Null for a page. */
  properties: Properties | null
  /** A record's portrait or emblem. */
  pictureId?: Id | null
}

/** Legal on every system, and fit for a link. */
const partOf = (name: string): string =>
  safeName(linkName(name).replace(/^__MACOSX$/, 'MACOSX')).replace(/\.(md|markdown)$/i, '-$1')

/** Every record that can be a secret, every member, and any other record that has notes. */
function recordItems(state: State, targets: Targets): Item[] {
  return RECORD_KINDS.flatMap((kind) => {
    const { noun } = COLLECTION_FACTS[kind]
    const folder = `Records/${kind === 'npcs' ? 'People' : `${capitalized(noun)}s`}`
    const records: Iterable<{
      id: Id
      name: string
      notes?: string
      pictureId?: Id
      portraitId?: Id | null
    }> = state[kind].values()
    return byAge(records)
      .filter((record) => 'visibility' in record || kind === 'people' || record.notes)
      .map(({ id, name, notes = '', pictureId, portraitId }) => ({
        ...{ id, name, folder, text: notes, aliases: [], pictureId: pictureId ?? portraitId },
        properties: { 'crewbook-kind': noun, ...recordProperties(state, targets, { id, name, kind }) },
      }))
  })
}

const campaignItems = ({ campaign: { id, name, notes } }: State): Item[] =>
  notes
    ? [{ id, name, folder: 'Records', text: notes, aliases: [], properties: { 'crewbook-kind': 'campaign' } }]
    : []

/** Without their extension. They differ even on a disk that ignores letter case. */
function pathsOf(items: readonly Item[]): Map<Id, string> {
  const copies = new Map<string, number>()
  const folders = new Map([['', '']])
  const paths = new Map<Id, string>()
  for (const { id, name, folder } of items) {
    if (!folders.has(folder)) folders.set(folder, `${folder.split('/').map(partOf).join('/')}/`)
    const wanted = folders.get(folder) + partOf(name)
    let [path, copy] = [wanted, copies.get(pathKey(wanted)) ?? 1]
    while (copies.has(pathKey(path))) path = `${wanted} (${++copy})`
    copies.set(pathKey(path), 1).set(pathKey(wanted), copy)
    paths.set(id, path)
  }
  return paths
}

/** The pages and records as a folder of Markdown, which `readVault` reads back. */
export function writeVault(whole: Written): FolderFile[] {
  const pages = pagesOf(whole.pageIndex.values())
  const targets = targetsIn(whole, pages)
  const items: Item[] = [
    ...byAge(pages.values()).map((page) => ({
      ...page,
      text: whole.pageTexts.get(page.id)?.text ?? '',
      properties: null,
    })),
    ...recordItems(whole, targets),
    ...campaignItems(whole),
  ]
  const paths = pathsOf(items)
  const namesakes = groupBy(paths.values(), (path) => pathKey(fileNameOf(path)))
  const shortestTo = (path: string): string =>
    namesakes.get(pathKey(fileNameOf(path)))?.length === 1 ? fileNameOf(path) : path
  const pictures = new Map<string, Uint8Array>()

  function picturePath(id: Id): string | undefined {
    const [, type, data] = /^data:image\/(\w+);base64,(.*)$/.exec(whole.pictures.get(id)?.image ?? '') ?? []
    if (!data) return undefined
    const path = `Pictures/crewbook-${id}.${type}`
    if (!pictures.has(path))
      pictures.set(
        path,
        Uint8Array.from(atob(data), (byte) => byte.charCodeAt(0)),
      )
    return path
  }

  function fileOf({ id, name, folder, text, aliases, properties, pictureId }: Item): FolderFile {
    const path = paths.get(id) as string
    const named = (stored: string): string =>
      replaceLinks(stored, (link) => {
        const target = targets.find(link, folder)
        const to = target && paths.get(target.id)
        if (!target && !link.id) return null
        return linkText({ ...link, id: null, name: to ? shortestTo(to) : (target ?? link).name })
      })
    const up = '../'.repeat(path.split('/').length - 1)
    const body = replaceRanges(text, picturesIn(text), (picture) => {
      const file = picturePath(picture.id)
      return file ? `![${picture.caption}](${up}${file})` : text.slice(picture.from, picture.to)
    })
    const picture = pictureId && picturePath(pictureId)
    const hasOtherAliases = aliases.join('\n') !== aliasesIn(text).join('\n') && !properties
    const added = {
      ...(fileNameOf(path) !== name && { 'crewbook-title': name }),
      ...(folderOf(path) !== folder && { 'crewbook-folder': folder }),
      ...(hasOtherAliases && { [hasProperty(text, 'aliases') ? 'crewbook-aliases' : 'aliases']: aliases }),
      ...properties,
      ...(picture && { picture: `[[${picture}]]` }),
    }
    const contents =
      Object.keys(added).length > 0 ? withProperties(named(body), id, added, named) : named(body)
    return { path: `${path}.md`, bytes: new TextEncoder().encode(contents) }
  }

  const files = items.map(fileOf)
  return [...files, ...[...pictures].map(([path, bytes]) => ({ path, bytes }))]
}
