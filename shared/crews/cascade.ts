import type { Cascade } from '../core/cascade'

export const crewCascade: Cascade = {
  arriving: { crews: (_, crew) => ({ ...crew, gizmoUsedIn: null, muster: null }) },
}
