/** Where in some Markdown a click on its drawn form fell, found by the text around it. The end if that is unclear. */
export function placeOfClick(text: string, drawn: Element, { clientX, clientY }: MouseEvent): number {
  const caret = document.caretPositionFromPoint?.(clientX, clientY)
  if (caret?.offsetNode.nodeType !== Node.TEXT_NODE) return text.length
  const runs = document.createTreeWalker(drawn, NodeFilter.SHOW_TEXT)
  let end = 0
  while (runs.nextNode()) {
    const run = runs.currentNode as Text
    // A link shows today's name, which need not be in the text. Nor is an embedded page.
    const start = run.parentElement?.closest('.md-link, .md-embedded') ? -1 : text.indexOf(run.data, end)
    if (run === caret.offsetNode) return start < 0 ? end : start + caret.offset
    if (start >= 0) end = start + run.length
  }
  return text.length
}
