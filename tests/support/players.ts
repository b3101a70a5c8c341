import { ARCHIVED } from '@shared/campaign/collections'
import type { WholeCampaign } from '@shared/campaign/state'
import { redact } from '@shared/players/redaction'

/** Every record of a campaign, as the players may see it. */
export function forPlayers({ whole }: { whole: WholeCampaign }) {
  const redaction = redact(whole)
  const archived = ARCHIVED.map((name) => [name, redaction.records(name, whole[name] as any)])
  return { ...redaction.state, ...Object.fromEntries(archived) } as WholeCampaign
}
