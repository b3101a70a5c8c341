import { promiseTimeout } from '@vueuse/core'
import { h, render, type VNode } from 'vue'
import { host, type Paper } from '@renderer/host'
import PaperSheet from './layout/PaperSheet.vue'
import { pageName, pageRules } from './paper'
import type { Part } from '@shared/core/text/sheet'

export interface PrintJob {
  /** Names the file, and titles the PDF. */
  title: string
  parts: Part[]
  paper: Paper
  /** Called with the number of parts that are laid out. */
  onProgress(done: number): void
  signal: AbortSignal
}

/** How long to work before the window gets a turn to draw the progress. */
const SLICE_MS = 30

/** The browser writes the markup, and so escapes the GM's text. */
function markupOf(node: VNode): string {
  const holder = document.createElement('div')
  render(node, holder)
  const markup = holder.innerHTML
  render(null, holder)
  return markup
}

/** Paper is hidden until it is printed, and so loads no fonts. This asks for those that `text` needs. */
function specimenOf(text: string): string {
  const characters = ['a', ...new Set(text.match(/[^ -~]/gu))].join(' ')
  return markupOf(h('p', { class: 'paper specimen' }, [characters, h('b', characters)]))
}

export const preparePdf = (): void => host.preparePdf(specimenOf(''))

/** False when canceled. */
export async function savePdf({ title, parts, paper, onProgress, signal }: PrintJob): Promise<boolean> {
  const names = parts.map((part) => part.name)
  let sheets = ''
  let rested = performance.now()
  for (const [index, part] of parts.entries()) {
    const sheet = h(PaperSheet, { sheet: await part.make() })
    sheets += markupOf(h('div', { style: `page: ${pageName(index)}` }, sheet))
    onProgress(index + 1)
    if (performance.now() - rested > SLICE_MS) {
      await promiseTimeout(0)
      rested = performance.now()
    }
    if (signal.aborted) return false
  }
  const rules = markupOf(h('style', pageRules(paper, names)))
  const pages = `${specimenOf(sheets + names.join(''))}${rules}<div class="sheets">${sheets}</div>`
  return host.savePdf({ name: title, paper, pages, signal })
}
