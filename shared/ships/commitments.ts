import type { State } from '../campaign/state'
import type { Commitment } from '../core/commitment'
import type { Id } from '../core/fields'

/** Command, auras and stations. */
export const shipCommitments = (state: State, personIds: ReadonlySet<Id>): Commitment[] =>
  [...state.ships.values()].flatMap(({ id, name, captainId, chain, auras, stations }) => {
    const held = (ids: readonly Id[], text: string, personal: boolean): Commitment[] =>
      ids
        .filter((each) => personIds.has(each))
        .map((personId) => ({ personId, subjectId: id, text, personal }))
    return [
      ...held(captainId ? [captainId] : [], `in command of ${name}`, true),
      ...held(chain, `in line to command ${name}`, true),
      ...held([...new Set(Object.values(auras).flat())], `bearing an aura on ${name}`, true),
      ...stations.flatMap((station) => held(station.personIds, `at ${station.name} on ${name}`, false)),
    ]
  })
