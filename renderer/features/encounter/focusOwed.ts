import { nextTick } from 'vue'
import type { Id } from '@shared/core/fields'

/**
 * Puts the cursor in what a crew, or else any crew, has to answer: its dice field, or its first choice.
 * With nothing left to answer, a roll's dialog offers to close.
 */
export async function focusOwed(crewId?: Id): Promise<void> {
  await nextTick()
  const layer = document.querySelector('[role=dialog]') ?? document
  const prompts = [...layer.querySelectorAll<HTMLElement>('[data-owed]')]
  const prompt = prompts.find(({ dataset }) => !crewId || dataset.owed === crewId)
  const control =
    prompt?.querySelector<HTMLElement>('form input') ?? prompt?.querySelector<HTMLElement>('.is-primary')
  const next = control ?? layer.querySelector<HTMLElement>('[data-done]')
  next?.focus()
}
