import { promiseTimeout } from '@vueuse/core'
import { h, render } from 'vue'
import { host, type Paper } from '@renderer/host'
import PaperSheet from './layout/PaperSheet.vue'
import { pageName, pageRules } from './paper'
import type { Part } from './sheet'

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
const SLICE_MS = 40

/** A hidden element loads no fonts, so each subset that the text needs is asked for by hand. */
function loadFonts(text: string): Promise<unknown> {
  const characters = [...new Set(text)].join('')
  return Promise.all(
    [400, 600].map((weight) => document.fonts.load(`${weight} 1em 'IBM Plex Sans'`, characters)),
  )
}

async function layOut({ parts, onProgress, signal }: PrintJob, stack: HTMLElement): Promise<void> {
  let rested = performance.now()
  for (const [index, part] of parts.entries()) {
    if (signal.aborted) return
    const pages = stack.appendChild(document.createElement('div'))
    pages.style.page = pageName(index)
    render(h(PaperSheet, { sheet: await part.make() }), pages)
    onProgress(index + 1)
    if (performance.now() - rested < SLICE_MS) continue
    await promiseTimeout(0)
    rested = performance.now()
  }
}

/**
 * Mounts the paper beside the app, where only print styles show it. It belongs to no component: were it
 * to go with a closing dialog, the host would print the GM's screen instead. False when canceled.
 */
export async function savePdf(job: PrintJob): Promise<boolean> {
  const names = job.parts.map((part) => part.name)
  const stack = Object.assign(document.createElement('div'), { className: 'print-job' })
  const style = Object.assign(document.createElement('style'), { textContent: pageRules(job.paper, names) })
  const { title } = document
  try {
    await layOut(job, stack)
    await loadFonts(stack.textContent + names.join(''))
    await Promise.allSettled([...stack.querySelectorAll('img')].map((image) => image.decode()))
    if (job.signal.aborted) return false
    document.body.append(style, stack)
    document.title = job.title
    return await host.savePdf(job.title, job.paper)
  } finally {
    document.title = title
    for (const pages of stack.children) render(null, pages)
    stack.remove()
    style.remove()
  }
}
