import type { Transaction } from '../../core/transaction'

interface Note {
  note: string
  shared: boolean
}

const sharedText = (each: Note | null): string => (each?.shared ? each.note : '')

/**
 * The journal holds a copy of a note as it was first written. When the GM unshares, rewrites or deletes
 * the original (`after` is then null), the copy is withdrawn from the players too.
 */
export function followNote(tx: Transaction, before: Note, after: Note | null): void {
  const [was, is] = [sharedText(before), sharedText(after)]
  if (was === is) return
  const others = (tx.state.campaign.withdrawnNotes ?? []).filter((each) => each !== was && each !== is)
  tx.updateCampaign((campaign) => (campaign.withdrawnNotes = was ? [...others, was] : others))
}
