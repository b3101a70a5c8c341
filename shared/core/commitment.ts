import type { Id } from './fields'

/** Something that sets a row's heads apart from others who look the same, such as a crew, a license or a post. */
export interface Commitment {
  personId: Id
  /** The crew, license or ship that holds them. */
  subjectId: Id
  /** Completes "3 of them are …", such as "in Patrol" or "at Gunnery on the Resolute". */
  text: string
  /** It rests on one head, so that head is the last to be picked. */
  personal: boolean
}
