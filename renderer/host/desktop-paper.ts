/** A document of its own for `pages`, with the styles that the app's page has. */
export function documentOf(name: string, pages: string): string {
  const title = Object.assign(document.createElement('title'), { textContent: name })
  const head = [title, ...document.head.querySelectorAll('link[rel=stylesheet], style')]
  return `<!doctype html><html lang="en-US">${head.map((each) => each.outerHTML).join('')}<div class="print-job">${pages}</div>`
}
