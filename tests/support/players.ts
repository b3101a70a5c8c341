import type { WholeCampaign } from '@shared/campaign/state'
import { playerLister } from '@shared/players/listing'

/** What the players are told of a campaign, worked out afresh. */
export const toldOf = ({ whole }: { whole: WholeCampaign }) => playerLister()(whole)
export const forPlayers = (table: { whole: WholeCampaign }) => toldOf(table).state
