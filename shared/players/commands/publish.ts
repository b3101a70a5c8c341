import type { Command } from '../../core/command'
import { LAST_PUBLICATION } from '../kinds'
import type { Marks } from '../schema'

/** Remembers what a saved page held. */
export const notePublication: Command<{ marks: Marks }> = {
  run(tx, { marks }) {
    tx.put('publications', { id: LAST_PUBLICATION, marks })
    tx.log({ kind: 'pagePublished' })
  },
}
