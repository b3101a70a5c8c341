import { nextTick, onMounted, watch } from 'vue'

/**
 * Hands the cursor to whoever has the turn when the control that held it has gone, as End turn does.
 * The screen marks with `data-turn` the control that the turn starts from, or the one that begins the next round.
 */
export function followTurn(turn: () => unknown): void {
  async function follow(): Promise<void> {
    await nextTick()
    const control = document.querySelector<HTMLElement>('[data-turn]')
    if (document.activeElement !== document.body) return
    control?.focus()
  }
  onMounted(follow)
  watch(turn, follow)
}
