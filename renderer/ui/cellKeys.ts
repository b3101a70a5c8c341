const FOCUSABLE = 'input:not(:disabled), select:not(:disabled), button, a[href], [tabindex="0"]'

/** Left and right move the caret until it reaches the end of the text. */
function caretCanMove(target: Element, key: string): boolean {
  if (!(target instanceof HTMLInputElement) || target.selectionStart === null) return false
  const { selectionStart: start, selectionEnd: end, value } = target
  if (start === 0 && end === value.length && !('dirty' in target.dataset)) return false
  return key === 'ArrowLeft' ? end !== 0 : start !== value.length
}

function* neighbors(cell: HTMLTableCellElement, step: string): Generator<Element | undefined> {
  const sibling = step === 'ArrowUp' || step === 'ArrowLeft' ? 'previousElementSibling' : 'nextElementSibling'
  if (step === 'ArrowLeft' || step === 'ArrowRight') {
    for (let next = cell[sibling]; next; next = next[sibling]) yield next
  } else {
    for (let row = cell.parentElement?.[sibling]; row; row = row[sibling]) yield row.children[cell.cellIndex]
  }
}

/** Moves through a table's cells as a spreadsheet does: arrows, and Enter for the row below. */
export function moveBetweenCells(event: KeyboardEvent): void {
  const target = event.target as Element
  const cell = target.closest<HTMLTableCellElement>('td, th')
  if (!cell || event.altKey || event.ctrlKey || event.metaKey || event.isComposing) return

  let step = event.key
  if (step === 'Enter' && target instanceof HTMLInputElement && !target.form)
    step = event.shiftKey ? 'ArrowUp' : 'ArrowDown'
  else if (!step.startsWith('Arrow') || event.shiftKey) return
  if ((step === 'ArrowLeft' || step === 'ArrowRight') && caretCanMove(target, step)) return

  event.preventDefault()
  for (const neighbor of neighbors(cell, step)) {
    const next = neighbor?.querySelector<HTMLElement>(FOCUSABLE)
    if (!next) continue
    next.focus()
    if (next instanceof HTMLInputElement) next.select()
    return
  }
}
