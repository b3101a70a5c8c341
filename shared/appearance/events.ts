import { z } from 'zod'
import { cents, id, note } from '../core/fields'
import { impressionRoll } from '../jobs/schema'

export const appearanceEvents = {
  styleChosen: { crewId: id, styleId: id.nullable() },
  styleResumed: { crewId: id, styleId: id },
  lookBought: { crewId: id, styleId: id, cents: cents('The cost') },
  lookDropped: { crewId: id, styleId: id },
  gizmoProduced: { crewId: id, ...note },
  gizmoRestored: { crewId: id },
  impressionRolled: {
    crewId: id,
    personId: id,
    /** A Memetics roll for a new style, or a pitch for work. */
    purpose: z.enum(['memetics', 'pitch']),
    styleId: id,
    jobId: id.nullable(),
    ...impressionRoll,
    ...note,
  },
}
