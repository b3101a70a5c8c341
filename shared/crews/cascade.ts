import type { Cascade } from '../core/cascade'

export const crewCascade: Cascade = {
  commitments: (state, personIds) =>
    [...state.crews.values()].flatMap(({ id, name, members }) =>
      members
        .filter(({ personId, left }) => left === null && personIds.has(personId))
        .map(({ personId }) => ({ personId, subjectId: id, text: `in ${name}`, personal: false })),
    ),

  arriving: { crews: (_, crew) => ({ ...crew, gizmoUsedIn: null, muster: null }) },
}
