import { refuse } from '../core/refusal'
import { toldText, unshownWords } from '../notes/told'
import { disclosureOf } from '../players/disclosure'
import type { State } from '../campaign/state'
import type { Pages } from '../notes/pages'
import { escaped } from './prose'

export const titled = (campaignName: string, session: number, text: string): string =>
  `# ${escaped(campaignName)}: session ${session}\n\n${text.trim()}\n`

/** A recap as the GM has edited it, for pasting elsewhere. It is told as any text is: without secret passages, or not at all. */
export function recapToCopy(state: State, pages: Pages, session: number, typed: string): string {
  const { shown, holding } = disclosureOf(state)
  const isHeld = (text: string): boolean => holding.secretsIn(text).length > 0
  const text = toldText(typed, (id) => shown.get(id)?.name ?? unshownWords(state, id, pages.get(id), isHeld))
  if (isHeld(text)) refuse('The recap names a secret. Reword it, or release it.')
  const { name } = state.campaign
  return titled(isHeld(name) ? 'The campaign' : name, session, text)
}
