import { Unzip, type UnzipFile, UnzipInflate, unzipSync, zipSync } from 'fflate'
import { LIMITS } from '../../core/limits'
import { Refusal, refuse } from '../../core/refusal'
import { megabytesText } from '../../core/text/format'
import type { OpenedFile } from '../../ipc/files'
import {
  checkFileCount,
  type FolderFile,
  isNote,
  isWanted,
  type OpenedFolder,
  sizeProblem,
} from '../../ipc/folders'
import { withoutExtension } from '../text'
import { nameReader } from './zipNames'

const STEP = 16 * 1024
const [STORED, DEFLATED] = [0, 8]

/** The paths of a zip's files, by the names that fflate gives them. */
function listedPaths({ name, bytes }: OpenedFile): Map<string, string> {
  const paths = new Map<string, string>()
  let count = 0
  try {
    const nameOf = nameReader(bytes)
    unzipSync(bytes, {
      filter(entry) {
        checkFileCount(++count)
        const path = nameOf(entry.name)
          .replaceAll('\\', '/')
          .replace(/^(\.?\/)+/, '')
        if (path && !/\/$|^__MACOSX\/|^\.DS_Store$/.test(path)) paths.set(entry.name, path)
        return false
      },
    })
  } catch (error) {
    if (error instanceof Refusal) throw error
    refuse(`${name} is not a zip, or is damaged or cut short. Get a fresh copy.`)
  }
  return paths
}

const isGarbled = (path: string): boolean => path.includes('\ufffd')

function joined(chunks: readonly Uint8Array[], size: number): Uint8Array {
  const bytes = new Uint8Array(size)
  let at = 0
  for (const chunk of chunks) {
    bytes.set(chunk, at)
    at += chunk.length
  }
  return bytes
}

/** Unpacks in small steps and counts what comes out, since the sizes that an archive declares may be false. */
export function unzipFolder(file: OpenedFile, limit: number = LIMITS.folderBytes): OpenedFolder {
  const listed = listedPaths(file)
  const paths = [...listed.values()]
  const top = /^[^/]+\//.exec(paths[0] ?? '')?.[0] ?? ''
  const wrapper = paths.every((path) => path.startsWith(top)) ? top : ''
  const damaged = 'It is damaged, or has a password.'
  const results = new Map<string, Uint8Array | string>(
    paths.filter((path) => isWanted(path.slice(wrapper.length))).map((path) => [path, damaged]),
  )
  let total = 0

  function unpack(entry: UnzipFile): void {
    const path = listed.get(entry.name) ?? ''
    if (!results.has(path)) return
    if (isGarbled(path.slice(wrapper.length)))
      return void results.set(
        path,
        'The zip does not hold its name as UTF-8. Unzip it, and import the folder.',
      )
    const problem = [STORED, DEFLATED].includes(entry.compression)
      ? sizeProblem(path, entry.originalSize ?? 0)
      : 'It has a password, or is packed in a rare way. Unzip the folder first.'
    if (problem) return void results.set(path, problem)
    const chunks: Uint8Array[] = []
    let [size, isBroken] = [0, false]
    entry.ondata = (error, chunk, isLast): void => {
      isBroken ||= Boolean(error)
      if (isBroken) return
      size += chunk.length
      total += chunk.length
      const tooLarge = sizeProblem(path, size)
      if (tooLarge) return void results.set(path, tooLarge)
      chunks.push(chunk)
      if (isLast && size === (entry.originalSize ?? size)) results.set(path, joined(chunks.splice(0), size))
    }
    entry.start()
  }

  const archive = new Unzip(unpack)
  archive.register(UnzipInflate)
  const { bytes } = file
  for (let at = 0; at < bytes.length; at += STEP) {
    archive.push(bytes.subarray(at, at + STEP))
    if (total > limit)
      refuse(
        `${file.name} unpacks to more than ${megabytesText(limit)}. Import one of its folders at a time.`,
      )
  }

  const name = (!isGarbled(wrapper) && wrapper.slice(0, -1)) || withoutExtension(file.name)
  const folder: OpenedFolder = { name, files: [], problems: [] }
  for (const [wrapped, result] of results) {
    const path = wrapped.slice(wrapper.length)
    if (typeof result === 'string') folder.problems.push({ path, message: result })
    else folder.files.push({ path, bytes: result })
  }
  return folder
}

/** `name` is the one folder that holds all the files. Pictures are compressed already. */
export const zipFolder = (name: string, files: readonly FolderFile[]): Uint8Array =>
  zipSync(
    Object.fromEntries(
      files.map(({ path, bytes }) => [`${name}/${path}`, [bytes, { level: isNote(path) ? 3 : 0 }]]),
    ),
  )
