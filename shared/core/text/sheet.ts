// What goes on paper and on the players' screens, already in words. Layouts only draw these.
import type { Color, Emblem } from '../../pictures/emblems'

export interface Figure {
  label: string
  value: string
  /** Its arithmetic, or how to work it out. */
  note: string
}

export interface Track extends Figure {
  left: number
  max: number
  /** From the maximum down. A box is `marked` where a rule comes into force. */
  boxes: { label: string; lost: boolean; marked: boolean }[]
  /** How many points a box stands for. */
  step: number
  thresholds: { at: string; effect: string }[]
}

export interface Column {
  label: string
  /** In millimeters. Columns without one share what is left. */
  width?: number
  align?: 'right' | 'center'
  isSmall?: boolean
}

export interface Row {
  cells: string[]
  /** Small print under the first cell. */
  detail?: string
  portrait?: string
  /** Stands for a portrait where there is none. */
  face?: { initials: string; color: Color }
  total?: boolean
}

export interface List {
  title: string
  aside?: string
  columns: Column[]
  rows: Row[]
  /** Sets each row's first cell in bold. */
  led?: boolean
  /** Stands the column headings on end, and rules every cell. */
  grid?: boolean
}

export interface Passage {
  lead: string
  isMarkdown?: boolean
  text: string
}

/** Markdown, with what its links read as and its pictures, by their ids in it. */
export interface PageText {
  text: string
  links?: Record<string, string>
  pictures?: Record<string, string>
}

export interface Clock {
  label: string
  note: string
  filled: number
  segments: number
  color: Color | null
}

export type Block =
  | { kind: 'figures'; figures: Figure[]; large?: boolean }
  | { kind: 'tracks'; tracks: Track[] }
  /** Side by side, each a stack of lists. */
  | { kind: 'lists'; stacks: List[][] }
  | { kind: 'passages'; title: string; passages: Passage[] }
  /** `fitted` sets the size of its type, and the most millimeters that a picture may take. */
  | {
      kind: 'text'
      title?: string
      page: PageText
      large?: boolean
      fitted?: { points: number; pictureHeight: number }
    }
  | { kind: 'clocks'; title: string; aside: string; clocks: Clock[] }
  /** Empty lines to write on. */
  | { kind: 'ruled'; title: string; lines: number }
  | { kind: 'sidebar'; main: Block[]; aside: Block[] }

/** Starts on a new page, and runs on over as many as it needs. */
export interface Sheet {
  eyebrow: string
  title: string
  subtitle: string
  corner: Figure[]
  /** Its color is also that of the headings. */
  badge?: { color: Color; emblem: Emblem; image: string }
  /** One of very many sheets, whose tables are drawn with fewer cells. */
  isDense?: boolean
  /** For filling in by pencil: rows and boxes leave room for handwriting. */
  blank?: boolean
  blocks: Block[]
}

/** A document is a list of these. Each is made only when shown or saved, so a long one opens at once. */
export interface Part {
  /** Stands at the foot of its pages. */
  name: string
  make(): Sheet | Promise<Sheet>
}

export const wide = (list: List): Block => ({ kind: 'lists', stacks: [[list]] })
export const sideBySide = (...stacks: List[][]): Block => ({ kind: 'lists', stacks })

export const right = (label: string, width: number): Column => ({ label, width, align: 'right' })
export const centered = (label: string, width: number): Column => ({ label, width, align: 'center' })

/** Joins the facts that there are. */
export const dotted = (...facts: (string | false | null | undefined)[]): string =>
  facts.filter(Boolean).join(' · ')

export const rowsOf = (cells: string[][]): Row[] => cells.map((each) => ({ cells: each }))
