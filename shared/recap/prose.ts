import { capitalized } from '../core/text/format'

/** Keeps a name from being read as Markdown or HTML. */
export const escaped = (text: string): string =>
  text.replace(/[\\`*_[\]<>#|~&]|%(?=%)|=(?==)|^[-+=]/gm, '\\$&').replace(/^(\d+)([.)])/gm, '$1\\$2')

/** Plain sentences as one paragraph of Markdown. */
export const paragraph = (sentences: readonly string[]): string =>
  escaped(sentences.filter(Boolean).map(capitalized).join(' '))
