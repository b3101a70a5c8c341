import { Facet, StateEffect, StateField } from '@codemirror/state'
import type { Range } from '@shared/notes/markdown/code'
import { embedsIn } from '@shared/notes/markdown/embeds'
import { type FoundLink, type Link, linksIn } from '@shared/notes/markdown/links'
import { type FoundPicture, picturesIn } from '@shared/notes/markdown/pictures'
import { secretsIn } from '@shared/notes/markdown/secrets'
import type { Target, Targets } from '@shared/notes/targets'

/** All that the editor knows of the app. */
export interface Surroundings {
  targets(): Targets
  find(link: Link): Target | undefined
  /** What kind of thing a target is, or where. */
  describe(target: Target): string
  picture(id: string): string | undefined
  follow(link: Link): unknown
  openWebLink(address: string): unknown
  roll(dice: string): unknown
  /** Draws Markdown in an element. Null clears it. */
  draw(element: HTMLElement, text: string | null): void
  /** Stores a picture file, and gives the text that shows it. Nothing if it is refused. */
  addPicture(file: File): Promise<string | undefined>
}

export const surroundings = Facet.define<Surroundings, Surroundings>({
  combine: ([first]) => first as Surroundings,
})

/** A name or a picture has changed outside the text. */
export const redraw = StateEffect.define()

interface Found {
  links: FoundLink[]
  embeds: Range[]
  pictures: FoundPicture[]
  secrets: Range[]
}

const find = (text: string): Found => ({
  links: linksIn(text),
  embeds: embedsIn(text),
  pictures: picturesIn(text),
  secrets: secretsIn(text),
})

/** Found by the code that stores pages and tells the players, so that the editor marks exactly what is kept secret. */
export const found = StateField.define<Found>({
  create: ({ doc }) => find(doc.toString()),
  update: (value, { docChanged, newDoc }) => (docChanged ? find(newDoc.toString()) : value),
})
