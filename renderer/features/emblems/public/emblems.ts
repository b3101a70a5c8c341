// Emblems and faces, with the pictures that the campaign stores for them.
import { type FunctionalComponent, h, type VNode } from 'vue'
import type { Id } from '@shared/core/fields'
import type { HasEmblem } from '@shared/pictures/emblems'
import { useCampaign } from '@renderer/stores/campaign'
import { drawEmblem, drawFace } from '@renderer/ui/emblems'
import StoredPicture from '../StoredPicture.vue'

interface Person {
  id: Id
  name: string
  portraitId?: Id | null
}

const stored = (id?: Id | null): VNode[] => (id ? [h(StoredPicture, { id })] : [])
const emblem = (record: HasEmblem, size?: number): VNode =>
  drawEmblem({ record, size }, stored(record.pictureId))
const face = (person: Person, size?: number): VNode => drawFace({ person, size }, stored(person.portraitId))

export const RecordEmblem: FunctionalComponent<{ record: HasEmblem; size?: number }> = ({ record, size }) =>
  emblem(record, size)
RecordEmblem.props = ['record', 'size']

export const PersonFace: FunctionalComponent<{ person: Person; size?: number }> = ({ person, size }) =>
  face(person, size)
PersonFace.props = ['person', 'size']

/** The emblem of a crew, faction, ship or place, or the face of a member or other person. For anything else it draws its slot. */
export const AnyEmblem: FunctionalComponent<{ id: Id | null | undefined; size?: number }> = (
  { id, size = 20 },
  { slots },
) => {
  const { crews, factions, ships, places, npcs, people } = useCampaign().state
  const record = id && (crews.get(id) ?? factions.get(id) ?? ships.get(id) ?? places.get(id))
  if (record) return emblem(record, size)
  const person = id && (npcs.get(id) ?? people.get(id))
  return person ? face(person, size) : slots.default?.()[0]
}
AnyEmblem.props = ['id', 'size']
