import { openDialog } from '@renderer/ui/overlays'

export const reactionDialog = (parties: { crewId?: string; factionId?: string } = {}): Promise<void> =>
  openDialog(import('../ReactionDialog.vue'), parties)
