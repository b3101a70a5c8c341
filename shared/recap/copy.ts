import { refuse } from '../core/refusal'
import { asTold, disclosureOf } from '../players/disclosure'
import type { Source } from '../players/listing'
import { escaped } from './prose'

export const titled = (campaignName: string, session: number, text: string): string =>
  `# ${escaped(campaignName)}: session ${session}\n\n${text.trim()}\n`

/** A recap as the GM has edited it, for pasting elsewhere. It is told as any text is: without secret passages, or not at all. */
export function recapToCopy(source: Source, session: number, typed: string): string {
  const disclosure = disclosureOf(source)
  const [text = '', name = ''] = [typed, source.campaign.name].map((each) => asTold(each, source, disclosure))
  const isHeld = (told: string): boolean => disclosure.holding.secretsIn(told).length > 0
  if (isHeld(text)) refuse('The recap names a secret. Reword it, or release it.')
  return titled(isHeld(name) ? 'The campaign' : name, session, text)
}
