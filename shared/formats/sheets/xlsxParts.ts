import { Unzip, UnzipInflate } from 'fflate'
import { SaxesParser } from 'saxes'
import { refuse } from '../../core/refusal'
import { megabytesText } from '../../core/text/format'

const STEP = 16 * 1024

/** One XML file of a workbook, in the pieces in which it was unpacked. */
export type Part = Uint8Array[]
export type Attributes = Partial<Record<string, string>>

/** Unpacks in small steps and counts what comes out, since the sizes that an archive declares may be false. */
export function unpack(bytes: Uint8Array, limit: number): Map<string, Part> {
  const parts = new Map<string, Part>()
  let size = 0
  const archive = new Unzip((file) => {
    if (!/\.(xml|rels)$/.test(file.name)) return
    const chunks: Part = []
    parts.set(file.name, chunks)
    file.ondata = (error, chunk): void => {
      if (error) throw error
      size += chunk.length
      if (Math.max(size, file.originalSize ?? 0) > limit)
        refuse(`This workbook unpacks to more than ${megabytesText(limit)}. Save the one sheet as CSV.`)
      chunks.push(chunk.slice())
    }
    file.start()
  })
  archive.register(UnzipInflate)
  for (let at = 0; at < bytes.length; at += STEP)
    archive.push(bytes.subarray(at, at + STEP), at + STEP >= bytes.length)
  return parts
}

interface Visitor {
  open?: (name: string, attributes: Attributes, parent: string | undefined) => void
  /** The text of a value or a string. A phonetic guide is no part of its string. */
  text?: (text: string) => void
  close?: (name: string) => void
}

/** Walks a part's elements, by their names without a namespace prefix. It throws if the XML is broken. */
export function walk(part: Part | undefined, { open, text, close }: Visitor): void {
  if (!part) return
  const parser = new SaxesParser({ position: false, xmlns: false })
  const path: string[] = []
  const onText = (piece: string): void => {
    if ((path.at(-1) === 'v' || path.at(-1) === 't') && path.at(-2) !== 'rPh') text?.(piece)
  }
  parser.on('opentag', (tag) => {
    const name = tag.name.slice(tag.name.indexOf(':') + 1)
    open?.(name, tag.attributes, path.at(-1))
    path.push(name)
  })
  parser.on('closetag', () => {
    const name = path.pop() ?? ''
    close?.(name)
  })
  parser.on('text', onText)
  parser.on('cdata', onText)
  const decoder = new TextDecoder()
  for (const chunk of part) parser.write(decoder.decode(chunk, { stream: true }))
  parser.close()
}

/** The attributes of each element with this name and parent. */
export function elements(part: Part | undefined, parent: string, name: string): Attributes[] {
  const found: Attributes[] = []
  walk(part, { open: (tag, attributes, above) => tag === name && above === parent && found.push(attributes) })
  return found
}
