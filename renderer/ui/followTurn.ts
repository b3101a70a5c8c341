import { nextTick, onMounted, watch } from 'vue'

/**
 * Hands the cursor to whoever has the turn when the control that held it has gone, as End turn does, or has lost the turn.
 * The screen marks with `data-turn` the control that the turn starts from, or the one that begins the next round.
 */
export function followTurn(turn: () => unknown): void {
  async function follow(): Promise<void> {
    const hadTurn = document.activeElement?.closest('[data-turn]')
    await nextTick()
    if (document.activeElement === document.body || document.activeElement === hadTurn)
      document.querySelector<HTMLElement>('[data-turn]')?.focus()
  }
  onMounted(follow)
  watch(turn, follow)
}
