import type { Words } from '../../campaign/words'
import { listText } from '../../core/text/format'
import type { Membership } from '../schema'

/** "from May 2400 to July 2400 and from March 2401" */
export const stintsText = ({ earlier, joined, left }: Membership, words: Words): string =>
  listText(
    [...earlier, { joined, left }].map(
      (stint) =>
        `from ${words.month(stint.joined)}${stint.left === null ? '' : ` to ${words.month(stint.left)}`}`,
    ),
  )
