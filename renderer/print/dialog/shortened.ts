import type { Block, Sheet } from '@shared/core/text/sheet'

/** More would hold up the window each time that the preview is drawn. */
const MOST_ROWS = 150

/** The sheet with only the start of each very long list, and whether it had any. */
export function shortened(whole: Sheet): { sheet: Sheet; isCut: boolean } {
  let isCut = false
  function start<Item>(items: Item[]): Item[] {
    isCut ||= items.length > MOST_ROWS
    return items.slice(0, MOST_ROWS)
  }
  const blocks = whole.blocks.map((block): Block => {
    if (block.kind === 'passages') return { ...block, passages: start(block.passages) }
    if (block.kind !== 'lists') return block
    const stacks = block.stacks.map((stack) => stack.map((list) => ({ ...list, rows: start(list.rows) })))
    return { ...block, stacks }
  })
  return { sheet: { ...whole, blocks }, isCut }
}
