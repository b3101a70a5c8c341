import type { WholeCampaign } from '../campaign/state'
import type { Id } from './fields'
import { refuse } from './refusal'

/** Checks what spans records, and refuses with the first fault. Each must take linear time. */
export type IntegrityCheck = (whole: WholeCampaign) => void

/** `owner` and `what` complete the sentence "… refers to … that is missing". Null refers to nothing. */
export function mustExist(
  records: ReadonlyMap<Id, unknown>,
  id: Id | null,
  owner: string,
  what: string,
): void {
  if (id !== null && !records.has(id)) refuse(`${owner} refers to ${what} that is missing.`)
}
