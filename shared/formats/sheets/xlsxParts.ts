import { Unzip, UnzipInflate } from 'fflate'
import { LIMITS } from '../../core/limits'
import { refuse } from '../../core/refusal'
import { megabytesText } from '../../core/text/format'

const STEP = 16 * 1024

/** The library drops such sections, so they become ordinary text. */
const withoutCdata = (xml: string): string =>
  xml.replace(/<!\[CDATA\[(.*?)(?:\]\]>|$)/gs, (_, text: string) =>
    text.replaceAll('&', '&amp;').replaceAll('<', '&lt;'),
  )

/** Unpacks in small steps and counts what comes out, since the sizes that an archive declares may be false. */
export async function unpack(bytes: Uint8Array): Promise<Map<string, string>> {
  const parts = new Map<string, Uint8Array<ArrayBuffer>[]>()
  let size = 0
  const archive = new Unzip((file) => {
    if (!/\.(xml|rels)$/.test(file.name)) return
    const chunks: Uint8Array<ArrayBuffer>[] = []
    parts.set(file.name, chunks)
    file.ondata = (error, chunk): void => {
      if (error) throw error
      size += chunk.length
      if (Math.max(size, file.originalSize ?? 0) > LIMITS.unpackedSheetBytes)
        refuse(
          `This workbook unpacks to more than ${megabytesText(LIMITS.unpackedSheetBytes)}. Save the one sheet as CSV.`,
        )
      chunks.push(chunk.slice())
    }
    file.start()
  })
  archive.register(UnzipInflate)
  for (let at = 0; at < bytes.length; at += STEP)
    archive.push(bytes.subarray(at, at + STEP), at + STEP >= bytes.length)
  const texts = new Map<string, string>()
  for (const [name, chunks] of parts) texts.set(name, withoutCdata(await new Blob(chunks).text()))
  return texts
}

const attribute = (tag: string, name: string): string =>
  new RegExp(`[\\s:]${name}=(["'])(.*?)\\1`).exec(tag)?.[2] ?? ''

const tags = (xml: string = '', name: string): string[] =>
  xml.match(new RegExp(`<(?:\\w+:)?${name}\\s[^<>]*>`, 'g')) ?? []

export interface Tab {
  /** The element that lists it in the workbook. */
  tag: string
  /** Ranges such as "A2:A5". */
  merges: string[]
  /** The addresses of the cells that hold formulas. */
  formulas: Set<string>
}

/** The sheets that show cells, so no hidden ones and no charts. */
export function visibleTabs(parts: Map<string, string>): Tab[] {
  const targets = new Map(
    tags(parts.get('xl/_rels/workbook.xml.rels'), 'Relationship')
      .filter((tag) => attribute(tag, 'Type').endsWith('/worksheet'))
      .map((tag) => [attribute(tag, 'Id'), `xl/${attribute(tag, 'Target').replace(/^\/xl\//, '')}`]),
  )
  return tags(parts.get('xl/workbook.xml'), 'sheet').flatMap((tag) => {
    const path = targets.get(attribute(tag, 'id'))
    if (path === undefined || /hidden/i.test(attribute(tag, 'state'))) return []
    const merges = tags(parts.get(path), 'mergeCell').map((merge) => attribute(merge, 'ref'))
    const computed = parts.get(path)?.match(/<(?:\w+:)?c\s[^<>]*>(?=\s*<(?:\w+:)?f\b)/g) ?? []
    return [{ tag, merges, formulas: new Set(computed.map((cell) => attribute(cell, 'r'))) }]
  })
}

/**
 * The library reads every sheet that a workbook lists, and fails on a chart. It also knows only one spelling of the
 * flag for dates that count from 1904, and LibreOffice writes the other.
 */
export function prepareWorkbook(workbook: string, tabs: Tab[]): string {
  const kept = new Set(tabs.map(({ tag }) => tag))
  return workbook
    .replace(/\bdate1904=["']true["']/, 'date1904="1"')
    .replace(/<(?:\w+:)?sheet\s[^<>]*>(?:<\/(?:\w+:)?sheet>)?/g, (element) =>
      kept.has(element.slice(0, element.indexOf('>') + 1)) ? element : '',
    )
}
